/// Input: the two row, column and diagonal sums, a pair a line. Output: the square, or -1.
#pragma once

#include <string>

#include "lilypad/puzzles/digit_square.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

constexpr Range judge_square_sums{1, 20};
constexpr Range solver_square_sums{-1000000000, 1000000000};

struct DigitSquareFormat {
  template <class Reader>
  static SquareSums read(Reader& reader, Limits limits) {
    const Range range = limits == Limits::judge ? judge_square_sums : solver_square_sums;
    const auto read_pair = [&](const char* name, int& first, int& second) {
      first = static_cast<int>(reader.integer(name, range));
      second = static_cast<int>(reader.integer(name, range));
      reader.end_line();
    };
    SquareSums sums{};
    read_pair("a row's sum", sums.top_row, sums.bottom_row);
    read_pair("a column's sum", sums.left_column, sums.right_column);
    read_pair("a diagonal's sum", sums.main_diagonal, sums.side_diagonal);
    return sums;
  }

  static std::string answer(const SquareSums& sums) {
    const DigitSquareAnswer square = solve_digit_square(sums);
    if (!square.exists) return "-1\n";
    return std::to_string(square.top_left) + ' ' + std::to_string(square.top_right) + '\n' +
           std::to_string(square.bottom_left) + ' ' + std::to_string(square.bottom_right) + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
