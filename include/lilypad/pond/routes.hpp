/// One optimal route through a pond: every cell that Bessie stands on, from the start to the target.
/// It is empty if there is none. The lilypads to add are its water cells.
///
/// Each costs one search, and no counting.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/flood.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_retrace.hpp"
#include "lilypad/pond/silver_search.hpp"

namespace lilypad {
namespace detail {

inline std::vector<Position> route_of(const Pond& pond, const SilverSearch& search) {
  if (!search.reached()) return {};
  std::vector<Position> route{pond.target()};
  for (Cost cost = search.cost(); cost.jumps > 0;) {
    const Position here = route.back();
    cost = {cost.lilypads - (pond.at(here) == Cell::water ? 1 : 0), cost.jumps - 1};
    Position previous = here;
    search.for_each_patch(cost, [&](const Patch& patch) {
      for (const Position from : jumps_from(here)) {
        if (pond.contains(from) && patch.tile == search.tiling().tile_of(from) &&
            (patch.cells & Tiling::cell_of(from)) != 0) {
          previous = from;
        }
      }
    });
    route.push_back(previous);
  }
  std::reverse(route.begin(), route.end());
  return route;
}

/// For each of `Pond::cells`, whether some optimal Silver route uses it.
inline std::vector<bool> cells_on_silver_routes(const Pond& pond, const SilverSearch& search) {
  std::vector<bool> used(pond.cells().size());
  if (!search.reached()) return used;
  used[pond.index(pond.target())] = true;
  for (Retrace retrace(search, pond.target()); !retrace.at_start();) {
    retrace.step();
    retrace.for_each_cell([&](Position position) { used[pond.index(position)] = true; });
  }
  return used;
}

}  // namespace detail

/// With the fewest added lilypads and then the fewest jumps, which makes it optimal for Gold too.
inline std::vector<Position> silver_route(const Pond& pond) {
  return detail::route_of(pond, detail::SilverSearch(pond));
}

inline std::vector<Position> bronze_route(const Pond& pond, Jump jump) {
  const detail::Flood flood(pond, jump.one(), jump.other(), detail::Footing::lilypads);
  if (!flood.reached(pond.target())) return {};
  std::vector<Position> route{pond.target()};
  while (route.back() != pond.start()) route.push_back(flood.previous(route.back()));
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace lilypad
