/// Lists what Silver and Gold count, on ponds that fit a screen.
#pragma once

#include <string>
#include <vector>

#include "lilypad/pond/pond.hpp"

namespace lilypad::app {

using Way = std::vector<Position>;

/// Returns every optimal route. There must be at least one, and not many.
std::vector<Way> all_silver_routes(const Pond& pond);

/// Returns every optimal set of added lilypads, in the order of a route. There must be one, and not many.
std::vector<Way> all_gold_sets(const Pond& pond);

/// Returns a line for each reachable cell: its row and column from 1, and the lilypads, jumps and routes from
/// the start. Throws for a pond that is too large.
std::string silver_cell_table(const Pond& pond);

}  // namespace lilypad::app
