/// Lists what Gold counts.
#pragma once

#include <algorithm>
#include <vector>

#include "explaining/ways.hpp"
#include "lilypad/pond/gold.hpp"
#include "lilypad/pond/pond.hpp"

namespace lilypad::app {

/// Returns the water cells of that level from which Bessie reaches this cell over lilypads alone.
inline std::vector<Position> added_before(const Pond& pond, const detail::GoldLevels& levels, Position to,
                                          int level) {
  std::vector<Position> all;
  for (const Position from : detail::jumps_from(to)) {
    if (levels.level(from) != level) continue;
    for (const Position water :
         pond.at(from) == Cell::water ? std::vector{from} : levels.entrances(levels.component_of(from))) {
      if (std::find(all.begin(), all.end(), water) == all.end()) all.push_back(water);
    }
  }
  return all;
}

/// Returns every optimal set of added lilypads, in the order of a route. There must be one, and not many.
inline std::vector<std::vector<Position>> all_gold_sets(const Pond& pond) {
  const detail::GoldLevels levels(pond);
  std::vector<std::vector<Position>> sets{{}};
  for (int level = levels.level(pond.target()); level > 0; --level) {
    sets = extended_backwards(sets, [&](const Way& set) {
      return added_before(pond, levels, set.empty() ? pond.target() : set.front(), level);
    });
  }
  return sets;
}

}  // namespace lilypad::app
