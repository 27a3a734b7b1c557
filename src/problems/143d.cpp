#include "lilypad/formats/143d.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "generating/boards.hpp"
#include "generating/numbers.hpp"
#include "lilypad/formats/board_format.hpp"
#include "lilypad/puzzles/knights.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "system/system.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

bool has_knight(const detail::Board& board, int row, int column) {
  const int shorter = std::min(board.rows, board.columns);
  if (shorter == 2) return (board.rows == 2 ? column : row) % 4 < 2;
  return shorter == 1 || (row + column) % 2 == 0;
}

const char* rule(const detail::Board& board) {
  const int shorter = std::min(board.rows, board.columns);
  if (shorter == 1) return "one on every cell.\n";
  if (shorter == 2) return "from one end, fill two pairs of cells, leave two empty, and so on.\n";
  return "one on every cell of the top left corner's colour.\n";
}

std::string explain_knights(const detail::Board& board) {
  std::string text = counted(solve_knights(board.rows, board.columns).knights, "knight") + ": " + rule(board);
  if (std::max(board.rows, board.columns) > max_side_on_screen) return text;
  text += '\n';
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column)
      text += has_knight(board, row, column) ? "K " : ". ";
    text.back() = '\n';
  }
  return text;
}

std::vector<Shape> knights_shapes() { return board_shapes(detail::judge_knights_side); }

}  // namespace

Problem knights_problem() {
  Problem problem = problem_of<detail::KnightsFormat>("143d", "Codeforces Help General", knights_shapes,
                                                      smaller_numbers, fixed_layout({{Field{"knights"}}}));
  problem.limits = {"Codeforces", Seconds(2), 256};
  problem.aliases = {"142b"};
  problem.explain = on_input(explain_knights);
  problem.size = {"rows x columns", max_knights_side};
  return problem;
}

}  // namespace lilypad::app
