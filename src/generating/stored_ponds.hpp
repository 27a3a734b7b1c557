/// Extreme ponds of the judge's largest size, found by simulated annealing. None is a proved maximum.
#pragma once

#include <array>

#include "generating/sketch.hpp"
#include "lilypad/judge/pond_format.hpp"

namespace lilypad::app {

/// A string of digits for each row.
using StoredPond = std::array<const char*, detail::judge_pond_side>;

/// No target. A corridor of lilypads from the top left, along which the count grows to 118 bits.
extern const StoredPond most_routes_pond;

/// A route of 335 jumps over lilypads, of which a lilypad on the one water cell would save over 300.
extern const StoredPond longest_route_pond;

/// A route of 595 jumps of 11 by 14. Long jumps have fewer landings, so their routes can be longer.
extern const StoredPond longest_bronze_pond;

/// No ends. One group of lilypads joins nearly every pair of water cells.
extern const StoredPond most_pairs_pond;

/// No target. A queue that relaxes costs (SPFA) takes the most cells in all, or holds the most at once.
extern const StoredPond most_requeued_pond;
extern const StoredPond widest_queue_pond;

/// Mirrored or turned any of eight ways.
Sketch turned(Dice& dice, const StoredPond& stored);

/// Filled up with rock to what --size asked for. Throws std::invalid_argument if that is smaller.
Sketch padded(const Dice& dice, Sketch sketch);

}  // namespace lilypad::app
