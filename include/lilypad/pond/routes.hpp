/// One optimal route through a pond: every cell that Bessie stands on, from the start to the target.
/// It is empty if there is none. The lilypads to add are its water cells.
///
/// Finding a route takes one search, and no counting.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/tiled/frontiers.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "lilypad/pond/tiled/tiling.hpp"

namespace lilypad {
namespace detail {

inline std::vector<Position> route_of(const Pond& pond, const SilverSearch& search) {
  if (!search.reached()) return {};
  std::vector<Position> route{pond.target()};
  for (Cost cost = search.cost(); cost.jumps > 0;) {
    const Position here = route.back();
    cost = {cost.lilypads - (pond.at(here) == Cell::water ? 1 : 0), cost.jumps - 1};
    Position previous = here;
    search.for_each_group(cost, [&](const CellGroup& group) {
      for (const Position from : jumps_from(here)) {
        if (pond.contains(from) && group.tile == search.tiling().tile_of(from) &&
            (group.cells & Tiling::cell_of(from)) != 0) {
          previous = from;
        }
      }
    });
    route.push_back(previous);
  }
  std::reverse(route.begin(), route.end());
  return route;
}

/// Says, for each of `Pond::cells`, whether some optimal Silver route uses it.
inline std::vector<bool> cells_on_silver_routes(const Pond& pond, const SilverSearch& search) {
  std::vector<bool> used(pond.cells().size());
  if (!search.reached()) return used;
  Frontiers frontiers(search, pond.target());
  const std::size_t groups = frontiers.after(0).end;
  for (std::size_t index = 0; index < groups; ++index) {
    const FrontierGroup& group = frontiers.group(index);
    for (CellSet rest = group.cells; rest != 0; rest &= rest - 1)
      used[pond.index(search.tiling().position_of(group.tile, first_bit(rest)))] = true;
  }
  return used;
}

}  // namespace detail

/// The route has the fewest added lilypads and then the fewest jumps, so it is optimal for Gold too.
inline std::vector<Position> silver_route(const Pond& pond) {
  return detail::route_of(pond, detail::SilverSearch(pond));
}

inline std::vector<Position> bronze_route(const Pond& pond, Jump jump) {
  const detail::BreadthFirstSearch search(pond, jump.one(), jump.other(), detail::AllowedCells::lilypads);
  if (!search.reached(pond.target())) return {};
  std::vector<Position> route{pond.target()};
  while (route.back() != pond.start()) route.push_back(search.previous(route.back()));
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace lilypad
