/// Input: `rows columns`. Output: the most knights.
#include <algorithm>
#include <string>
#include <vector>

#include "generating/boards.hpp"
#include "generating/numbers.hpp"
#include "lilypad/puzzles/knights.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "reading/grid_format.hpp"
#include "system/units.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

constexpr int judge_knights_side = 1000;

struct KnightsFormat {
  template <class Reader>
  static GridSize read(Reader& reader) {
    return read_board(reader, judge_knights_side, max_knights_side);
  }

  static std::string answer(const GridSize& board) {
    return std::to_string(solve_knights(board.rows, board.columns).knights) + '\n';
  }
};

bool has_knight(const GridSize& board, int row, int column) {
  const int shorter = std::min(board.rows, board.columns);
  if (shorter == 2) return (board.rows == 2 ? column : row) % 4 < 2;
  return shorter == 1 || (row + column) % 2 == 0;
}

const char* rule(const GridSize& board) {
  const int shorter = std::min(board.rows, board.columns);
  if (shorter == 1) return "one on every cell.\n";
  if (shorter == 2) return "from one end, fill two pairs of cells, leave two empty, and so on.\n";
  return "one on every cell of the top left corner's colour.\n";
}

std::string explain_knights(const GridSize& board) {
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

std::vector<Shape> knights_shapes() { return board_shapes(judge_knights_side); }

}  // namespace

Problem knights_problem() {
  Problem problem = problem_of<KnightsFormat>("143d", "Codeforces Help General", knights_shapes,
                                              smaller_numbers, fixed_layout({{Field{"knights"}}}));
  problem.limits = {"Codeforces", Seconds(2), 256};
  problem.aliases = {"142b"};
  problem.explain = on_input(explain_knights);
  problem.magnitude = on_input(cells_of);
  problem.size = {"rows x columns", max_knights_side};
  problem.shapes_by_strength = {"long", "two-wide", "largest", "three-wide", "one-wide", "every", "random"};
  return problem;
}

}  // namespace lilypad::app
