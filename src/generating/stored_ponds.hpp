/// Extreme ponds of the judge's largest size, found by simulated annealing. None is a proved maximum.
#pragma once

#include <array>

#include "generating/pond_grid.hpp"
#include "model/shape.hpp"
#include "reading/pond_format.hpp"

namespace lilypad::app {

/// A stored pond has a string of digits for each row.
using StoredPond = std::array<const char*, judge_pond_side>;

/// Along a corridor of lilypads from the top left, the count grows to 118 bits. The pond has no target.
extern const StoredPond most_routes_pond;

/// The route has 335 jumps over lilypads, and a lilypad on the one water cell would save over 300 of them.
extern const StoredPond longest_route_pond;

/// The route has 595 jumps of 11 by 14. Long jumps have fewer landings, so their routes can be longer.
extern const StoredPond longest_bronze_pond;

/// One group of lilypads joins nearly every pair of water cells. The pond has no start and no target.
extern const StoredPond most_pairs_pond;

/// In the first pond, a queue that relaxes costs (SPFA) takes the most cells in all, and in the second it
/// holds the most at once. Neither has a target.
extern const StoredPond most_requeued_pond;
extern const StoredPond widest_queue_pond;

/// Returns the pond in any of its eight orientations.
PondGrid rotated_or_mirrored(Random& random, const StoredPond& stored);

/// Adds rock up to the size that --size asked for. Throws std::invalid_argument if that size is smaller.
PondGrid padded(const Random& random, PondGrid grid);

}  // namespace lilypad::app
