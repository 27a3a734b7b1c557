/// Counts the optimal routes from both ends, until the two counts meet on one frontier.
///
/// Each route passes just one cell of that frontier, so the answer is the sum, over its cells, of the routes
/// from the start times the routes to the target. Any frontier gives the same answer, but not in the same
/// time: a long number should cross as few cells as it can.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/tiled/count_table.hpp"
#include "lilypad/pond/tiled/frontier_links.hpp"
#include "lilypad/pond/tiled/frontiers.hpp"
#include "lilypad/pond/tiled/product_sum.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {

class RouteCounter {
 public:
  /// The search must have reached the target. Counting begins there.
  RouteCounter(const SilverSearch& search, Position target, std::size_t digit_limit)
      : frontiers_(search, target), links_(search), digit_limit_(digit_limit) {
    moving_.jumps = search.cost().jumps;
  }

  bool has_met() const { return moving_.jumps == waiting_.jumps; }
  const CountTable& moving() const { return moving_.counts; }
  const CountTable& waiting() const { return waiting_.counts; }

  /// This prunes all that is left of the search.
  std::uint64_t cells_between() {
    return moving_.jumps < waiting_.jumps ? frontiers_.cells_between(moving_.jumps, waiting_.jumps)
                                          : frontiers_.cells_between(waiting_.jumps, moving_.jumps);
  }

  void change_ends() { std::swap(moving_, waiting_); }

  /// Moves one count a jump towards the other. Throws CountTooLarge if the answer is surely past the limit.
  void step() {
    const bool is_backward = moving_.jumps > waiting_.jumps;
    const int next = moving_.jumps + (is_backward ? -1 : 1);
    const std::size_t old_limbs = moving().limbs();
    moving_.counts.advance(links_.between(frontiers_, moving_.jumps, next));
    moving_.jumps = next;
    if (is_backward) frontiers_.free_later_than(next);
    if (moving().limbs() == old_limbs) return;
    // The cell with the largest count has an optimal route to some cell of the other frontier, so the answer
    // is at least the product of their counts. Each bit is more than 0.301 of a decimal digit.
    if ((moving().bits_in_largest() + waiting().bits_in_smallest()) * 301 / 1000 >= digit_limit_)
      throw CountTooLarge(digit_limit_);
  }

  /// The counts must have met. Throws CountTooLarge if the answer is past the limit.
  Natural routes() const {
    ProductSum sum;
    for (Slot slot = 1; slot <= moving().counts(); ++slot)
      sum.add(moving().count(slot), waiting().count(slot));
    Natural total = sum.total();
    if (total.digits() > digit_limit_) throw CountTooLarge(digit_limit_);
    return total;
  }

 private:
  /// For each cell of the frontier after `jumps`, this has the number of routes between it and one end.
  struct End {
    int jumps = 0;
    CountTable counts;
  };

  Frontiers frontiers_;
  FrontierLinks links_;
  std::size_t digit_limit_;
  End moving_;
  End waiting_;
};

}  // namespace detail
}  // namespace lilypad
