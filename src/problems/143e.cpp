/// Input: `rows columns`. Output: the most pieces, then a layout with that many.
#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "generating/boards.hpp"
#include "generating/numbers.hpp"
#include "lilypad/puzzles/t_packing.hpp"
#include "model/answer.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "reading/grid_format.hpp"
#include "system/units.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

constexpr int judge_packing_side = 9;

struct PackingFormat {
  template <class Reader>
  static GridSize read(Reader& reader) {
    return read_board(reader, judge_packing_side, max_packing_side);
  }

  static std::string answer(const GridSize& board) {
    const PackingAnswer packing = solve_t_packing(board.rows, board.columns);
    std::string text = std::to_string(packing.pieces) + '\n';
    for (const std::string& row : packing.layout) text += row + '\n';
    return text;
  }
};

/// Says whether a letter's cells are one T within a 3x3 square, with no cell elsewhere.
bool is_t(const Lines& layout, char letter) {
  std::size_t top = layout.size();
  std::size_t left = std::string::npos;
  for (std::size_t row = 0; row < layout.size(); ++row) {
    if (layout[row].find(letter) != std::string::npos) top = std::min(top, row);
    left = std::min(left, layout[row].find(letter));
  }
  std::string picture(9, '.');
  for (std::size_t row = top; row < layout.size(); ++row) {
    for (std::size_t column = left; column < layout[row].size(); ++column) {
      if (layout[row][column] != letter) continue;
      if (row >= top + 3 || column >= left + 3) return false;
      picture[3 * (row - top) + column - left] = '#';
    }
  }
  return picture == "###.#..#." || picture == ".#..#.###" || picture == "#..####.." || picture == "..####..#";
}

/// Returns the letters that the layout uses, in order. Throws AnswerError if it is not a grid of the board's
/// size.
std::string letters_of(const Lines& layout, const GridSize& board) {
  if (layout.size() != static_cast<std::size_t>(board.rows)) {
    throw AnswerError(Verdict::wrong_format, "expected " + counted(board.rows, "row") + " of layout, found " +
                                                 std::to_string(layout.size()));
  }
  std::string letters;
  for (std::size_t row = 0; row < layout.size(); ++row) {
    const std::string_view line = layout[row];
    if (line.size() != static_cast<std::size_t>(board.columns) ||
        line.find_first_not_of(".ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string::npos) {
      throw AnswerError(Verdict::wrong_format, "line " + std::to_string(row + 2) + ": expected " +
                                                   counted(board.columns, "cell") +
                                                   ", each '.' or a capital, found " + quote(line));
    }
    for (const char cell : line) {
      if (cell != '.' && letters.find(cell) == std::string::npos) letters += cell;
    }
  }
  std::sort(letters.begin(), letters.end());
  return letters;
}

/// Any valid layout will do, so only its number of pieces is left to compare.
std::vector<Value> parse_packing(const GridSize& board, const Lines& lines) {
  const auto first_row = lines.begin() + (lines.empty() ? 0 : 1);
  std::vector<Value> values = parse_values({lines.begin(), first_row}, {{{"pieces", Field::Kind::maximum}}});
  const Lines layout(first_row, lines.end());
  const std::string letters = letters_of(layout, board);
  char expected = 'A';
  for (const char letter : letters) {
    if (!is_t(layout, letter))
      throw AnswerError(Verdict::wrong_answer, std::string("piece ") + letter + " is not a T");
    if (letter != expected) {
      throw AnswerError(Verdict::wrong_answer,
                        std::string("piece ") + letter + " is there, but no piece " + expected);
    }
    ++expected;
  }
  if (values[0].text != std::to_string(letters.size())) {
    throw AnswerError(Verdict::wrong_answer, "pieces: the first line says " + quote(values[0].text) +
                                                 ", but the layout has " + std::to_string(letters.size()));
  }
  return values;
}

std::vector<Shape> packing_shapes() { return board_shapes(judge_packing_side); }

}  // namespace

Problem packing_problem() {
  Problem problem = problem_of<PackingFormat>("143e", "Codeforces Help Caretaker", packing_shapes,
                                              smaller_numbers, on_input(parse_packing));
  problem.limits = {"Codeforces", Seconds(3), 256};
  problem.aliases = {"142c"};
  problem.magnitude = on_input(cells_of);
  problem.size = {"rows x columns", max_packing_side};
  problem.shapes_by_strength = {"largest", "long", "random", "three-wide", "one-wide", "two-wide", "every"};
  return problem;
}

}  // namespace lilypad::app
