/// Slow, plain answers to the puzzles, each by another method than the library's.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/puzzles/special_points.hpp"

namespace lilypad::test {

/// Follows the cell-by-cell recurrence from (0, 0), where a straight step costs one.
double cheapest_way(Point target, const std::vector<Point>& special, double diagonal_cost);

/// Formats the amount by arithmetic on a whole number of ten-thousandths.
std::string money_oracle(bool negative, std::uint64_t ten_thousandths);

/// Tries every A, B and C. Entry n is the least and greatest loss for n.
std::vector<std::pair<std::int64_t, std::int64_t>> hay_barn_oracle(int most_remaining);

/// Returns the number of cells, less a largest matching of attacking pairs.
int knights_oracle(int rows, int columns);

/// Tries every set of placements.
int packing_oracle(int rows, int columns);

/// Returns the number of pieces in an answer to 143e, or -1 unless it is a valid layout of that size with
/// that many.
int pieces_in(const std::string& answer, int rows, int columns);

}  // namespace lilypad::test
