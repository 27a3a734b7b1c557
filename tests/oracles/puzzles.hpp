/// Slow, plain answers to the puzzles, each by another method than the library's.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/puzzles/special_points.hpp"

namespace lilypad::test {

/// Follows the cell-by-cell recurrence from (0, 0), where a straight step costs one.
double cheapest_way(Point target, const std::vector<Point>& special, double diagonal_cost);

/// Returns the most diagonal steps on a way of any length. It follows that recurrence, without the rows and
/// columns that have neither a point nor an end.
int most_diagonals(Point start, Point target, const std::vector<Point>& special);

using SixSums = std::array<int, 6>;

/// Returns every square of 143a by its sums. Each is written as a four-digit number.
std::map<SixSums, int> all_squares();

/// Formats the amount by arithmetic on a whole number of ten-thousandths.
std::string money_oracle(bool negative, std::uint64_t ten_thousandths);

/// Tries every A, B and C. Entry n is the least and greatest loss for n.
std::vector<std::pair<std::int64_t, std::int64_t>> hay_barn_oracle(int most_remaining);

/// Tries every pair of smaller sides, with the three sides in every order.
std::pair<std::int64_t, std::int64_t> hay_barn_oracle_for_one(std::int64_t remaining);

/// Returns the number of cells, less a largest matching of attacking pairs.
int knights_oracle(int rows, int columns);

/// Tries every set of placements.
int packing_oracle(int rows, int columns);

/// Returns the number of pieces in an answer to 143e, or -1 unless it is a valid layout of that size with
/// that many.
int pieces_in(const std::string& answer, int rows, int columns);

}  // namespace lilypad::test
