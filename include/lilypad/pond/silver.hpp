/// Silver Lilypad Pond: the fewest lilypads to add, then the fewest jumps, then the number of such routes.
///
/// This is the method of silver_plain.hpp, on whole tiles of 8x8 cells at once; read that file first, and
/// then those in tiled/. It searches first, and counts afterwards, from both ends. Only cells on optimal
/// routes ever hold a big number, and none of those numbers is larger than the answer.
///
/// Time O(cells + cells on optimal routes x digits).
#pragma once

#include <cstddef>
#include <cstdint>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/tiled/count_table.hpp"
#include "lilypad/pond/tiled/route_counter.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {

// These two costs are in additions of one limb. They change the time, and never the answer. To measure one
// again, change it and compare Silver's rows of `lilypad_bench limits`. The ratios here are for the count
// alone.

/// A product of two limbs takes four multiplications of half limbs, so this is an estimate. The times are the
/// same from 1 to 100. At 10,000, the "fan, then corridor" pond takes 19 times as long.
constexpr std::uint64_t additions_a_product = 3;

/// This is what counting from the target may cost, for each jump of the route, before the whole search is
/// pruned. It is the middle of the range with the best times, 100 to 1,000. At 30, the corridor that is
/// refused takes three times as long, and at 3,000 the "fan, then corridor" pond takes 19 times as long.
constexpr std::uint64_t additions_a_jump = 300;

/// Says whether the other end would save more in additions, with its shorter numbers, than the products would
/// cost if the counts met where the moving one is now.
inline bool is_worth_changing_ends(const RouteCounter& counter, std::uint64_t cells_between) {
  const std::uint64_t limbs = counter.moving().limbs();
  if (limbs <= counter.waiting().limbs()) return false;
  return (limbs - counter.waiting().limbs()) * cells_between >
         additions_a_product * counter.moving().counts() * limbs * limbs;
}

inline Natural count_routes(const SilverSearch& search, Position target, std::size_t digit_limit) {
  RouteCounter counter(search, target, digit_limit);
  // Counting from the start needs the whole search pruned first, which a count that is refused early never
  // repays. So it waits until the additions have cost several times as much as that pruning will.
  const std::uint64_t budget = additions_a_jump * static_cast<std::uint64_t>(search.cost().jumps);
  for (std::uint64_t additions = 0; !counter.has_met() && additions < budget; counter.step())
    additions += counter.moving().counts() * counter.moving().limbs();
  for (std::uint64_t cells = counter.cells_between(); !counter.has_met();
       cells -= counter.moving().counts()) {
    if (is_worth_changing_ends(counter, cells)) counter.change_ends();
    counter.step();
  }
  return counter.routes();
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
