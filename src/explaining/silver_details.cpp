#include "explaining/silver_details.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "explaining/pond_view.hpp"
#include "explaining/ways.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/silver_plain.hpp"
#include "lilypad/support/natural.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

using Costs = std::vector<detail::Cost>;

/// Returns the cells from which `to`, which must be reachable, is entered at its least cost.
std::vector<Position> predecessors(const Pond& pond, const Costs& costs, Position to) {
  std::vector<Position> all;
  for (const Position from : detail::jumps_from(to)) {
    if (pond.at(from) != Cell::rock &&
        detail::plain::after_landing(costs[pond.index(from)], pond.at(to)) == costs[pond.index(to)]) {
      all.push_back(from);
    }
  }
  return all;
}

}  // namespace

std::vector<std::vector<Position>> all_silver_routes(const Pond& pond) {
  const Costs costs = detail::plain::least_costs(pond);
  std::vector<std::vector<Position>> routes{{pond.target()}};
  while (routes.front().front() != pond.start()) {
    routes = extended_backwards(routes,
                                [&](const Way& route) { return predecessors(pond, costs, route.front()); });
  }
  return routes;
}

std::string silver_cell_table(const Pond& pond) {
  require_sides_up_to(max_side_on_screen, pond, "--cells lists");
  const Costs costs = detail::plain::least_costs(pond);
  const auto cost = [&](Position here) { return costs[pond.index(here)]; };
  std::vector<Position> reached;
  for (int cell = 0; cell < pond.rows() * pond.columns(); ++cell) {
    const Position here{cell / pond.columns(), cell % pond.columns()};
    if (cost(here) != detail::plain::unreached) reached.push_back(here);
  }
  std::vector<Position> by_cost = reached;
  std::sort(by_cost.begin(), by_cost.end(),
            [&](Position one, Position other) { return cost(one) < cost(other); });
  std::vector<Natural> routes(costs.size());
  routes[pond.index(pond.start())] = Natural(1);
  for (const Position to : by_cost) {
    for (const Position from : predecessors(pond, costs, to))
      routes[pond.index(to)] += routes[pond.index(from)];
  }
  std::string text;
  for (const Position here : reached) {
    for (const int value : {here.row + 1, here.column + 1, cost(here).lilypads, cost(here).jumps})
      text += std::to_string(value) + ' ';
    text += routes[pond.index(here)].to_string() + '\n';
  }
  return text;
}

}  // namespace lilypad::app
