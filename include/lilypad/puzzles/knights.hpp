/// Codeforces 143D: the most knights on a board with none attacking another.
///
/// One row: nothing attacks. Two rows: the attacks form four paths, and every other cell of a path is the
/// most it holds; 2x2 blocks with 2x2 gaps achieve that on all four. Otherwise: the cells of one colour
/// are safe, and no more fit, since the board splits into attacking pairs with at most one cell over.
///
/// Time O(1).
#pragma once

#include <algorithm>
#include <cstdint>

#include "lilypad/support/range.hpp"

namespace lilypad {

constexpr int max_knights_side = 1000000000;

struct KnightsAnswer {
  std::int64_t knights = 0;
};

/// Throws std::invalid_argument unless both sides are 1 to `max_knights_side`.
inline KnightsAnswer solve_knights(int rows, int columns) {
  for (const int side : {rows, columns}) detail::require_within("a side", side, {1, max_knights_side});
  const std::int64_t shorter = std::min(rows, columns);
  const std::int64_t longer = std::max(rows, columns);
  if (shorter == 1) return {longer};
  if (shorter == 2) return {2 * (longer / 4 * 2 + std::min<std::int64_t>(2, longer % 4))};
  return {(shorter * longer + 1) / 2};
}

}  // namespace lilypad
