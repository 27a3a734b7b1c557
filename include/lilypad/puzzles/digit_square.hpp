/// Codeforces 143A: the 2x2 square of distinct digits 1 to 9 with given row, column and diagonal sums.
///
/// Together, the top row and the left column hold the top-left digit twice and the side diagonal once. That
/// gives the top-left digit, which gives the other three; it remains to check every sum. Time O(1).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace lilypad {

struct SquareSums {
  int top_row;
  int bottom_row;
  int left_column;
  int right_column;
  int main_diagonal;
  int side_diagonal;
};

/// Every field is zero if there is no such square. There is never more than one.
struct DigitSquareAnswer {
  bool exists = false;
  int top_left = 0;
  int top_right = 0;
  int bottom_left = 0;
  int bottom_right = 0;
};

inline DigitSquareAnswer solve_digit_square(const SquareSums& sums) {
  const std::int64_t top_left = (std::int64_t{sums.top_row} + sums.left_column - sums.side_diagonal) / 2;
  const std::int64_t top_right = sums.top_row - top_left;
  const std::int64_t bottom_left = sums.left_column - top_left;
  const std::int64_t bottom_right = sums.main_diagonal - top_left;
  if (bottom_left + bottom_right != sums.bottom_row || top_right + bottom_right != sums.right_column ||
      top_right + bottom_left != sums.side_diagonal) {
    return {};
  }
  std::array<std::int64_t, 4> digits{{top_left, top_right, bottom_left, bottom_right}};
  std::sort(digits.begin(), digits.end());
  const bool repeats = std::adjacent_find(digits.begin(), digits.end()) != digits.end();
  if (repeats || digits.front() < 1 || digits.back() > 9) return {};
  return {true, static_cast<int>(top_left), static_cast<int>(top_right), static_cast<int>(bottom_left),
          static_cast<int>(bottom_right)};
}

}  // namespace lilypad
