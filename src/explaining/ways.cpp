#include "explaining/ways.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "explaining/pond_view.hpp"
#include "lilypad/pond/forward_counts.hpp"
#include "lilypad/pond/gold.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/silver_plain.hpp"
#include "lilypad/support/natural.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

using Costs = std::vector<detail::Cost>;

/// Returns each way once for each of `cells_before(way)`, with that cell at its front.
template <class CellsBefore>
std::vector<Way> extended_backwards(const std::vector<Way>& ways, CellsBefore cells_before) {
  std::vector<Way> longer;
  for (const Way& way : ways) {
    for (const Position cell : cells_before(way)) {
      longer.push_back({cell});
      longer.back().insert(longer.back().end(), way.begin(), way.end());
    }
  }
  return longer;
}

/// Returns the water cells of that level from which Bessie reaches this cell over lilypads alone.
std::vector<Position> added_before(const Pond& pond, const detail::GoldLevels& levels, Position to,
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

}  // namespace

std::vector<Way> all_silver_routes(const Pond& pond) {
  const Costs costs = detail::plain::least_costs(pond);
  std::vector<Way> routes{{pond.target()}};
  while (routes.front().front() != pond.start()) {
    routes = extended_backwards(
        routes, [&](const Way& route) { return detail::plain::predecessors(pond, costs, route.front()); });
  }
  return routes;
}

std::vector<Way> all_gold_sets(const Pond& pond) {
  const detail::GoldLevels levels(pond);
  std::vector<Way> sets{{}};
  for (int level = levels.level(pond.target()); level > 0; --level) {
    sets = extended_backwards(sets, [&](const Way& set) {
      return added_before(pond, levels, set.empty() ? pond.target() : set.front(), level);
    });
  }
  return sets;
}

std::string silver_cell_table(const Pond& pond) {
  require_sides_up_to(max_side_on_screen, pond, "--cells lists");
  const Costs costs = detail::plain::least_costs(pond);
  const std::vector<Natural> routes = detail::plain::routes_from_start(pond, costs);
  std::string text;
  for (int cell = 0; cell < pond.rows() * pond.columns(); ++cell) {
    const Position here{cell / pond.columns(), cell % pond.columns()};
    const detail::Cost cost = costs[pond.index(here)];
    if (cost == detail::plain::unreached) continue;
    for (const int value : {here.row + 1, here.column + 1, cost.lilypads, cost.jumps})
      text += std::to_string(value) + ' ';
    text += routes[pond.index(here)].to_string() + '\n';
  }
  return text;
}

}  // namespace lilypad::app
