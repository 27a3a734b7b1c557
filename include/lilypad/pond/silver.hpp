/// Silver Lilypad Pond: the fewest lilypads to add, then the fewest jumps, then the number of such routes.
///
/// This is the method of silver_plain.hpp, on whole tiles of 8x8 cells at once; read that file first, and
/// then those in tiled/. It searches first, and counts afterwards and backwards. That way only cells on
/// optimal routes ever hold a big number, for two jumps at a time, and none of those numbers is larger than
/// the answer.
///
/// Time O(cells + cells on optimal routes x digits).
#pragma once

#include <cstddef>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/tiled/backward_pass.hpp"
#include "lilypad/pond/tiled/count_table.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {

/// The table holds, for each cell of the backward pass's frontier, its number of routes to the target.
inline Natural count_routes(const SilverSearch& search, Position target, std::size_t digit_limit) {
  CountTable counts(digit_limit);
  for (BackwardPass pass(search, target); !pass.at_start();) counts.advance(pass.step());
  return counts.count(1);  // The last step finds the start alone.
}

inline SilverAnswer silver_answer(const SilverSearch& search, Position target, std::size_t digit_limit) {
  if (!search.reached()) return {};
  return {true, search.cost().lilypads, search.cost().jumps, count_routes(search, target, digit_limit)};
}

}  // namespace detail

/// Throws CountTooLarge if the number of routes has more than `digit_limit` digits.
inline SilverAnswer solve_silver(const Pond& pond, std::size_t digit_limit = max_count_digits) {
  return detail::silver_answer(detail::SilverSearch(pond), pond.target(), digit_limit);
}

}  // namespace lilypad
