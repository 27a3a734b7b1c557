/// Codeforces 143D: the most knights on a board with none attacking another.
///
/// On one row, no knight attacks another. On two rows, the attacks form four paths, and a path holds a knight
/// on at most every other cell; 2x2 blocks with 2x2 gaps achieve that on all four. On any other board, the
/// cells of one colour are safe, and no more fit, since the board splits into attacking pairs with at most
/// one cell left over.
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
