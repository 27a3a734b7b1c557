/// Counts the optimal routes from the start to every cell, as most contest solutions do.
///
/// The solvers count only on the target's routes. This serves whoever wants each cell's count at once.
/// Time O(cells x (log cells + digits)).
#pragma once

#include <algorithm>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/silver_plain.hpp"
#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {
namespace plain {

/// Returns the cells from which `to`, which must be reachable, is entered at its least cost.
inline std::vector<Position> predecessors(const Pond& pond, const std::vector<Cost>& costs, Position to) {
  std::vector<Position> all;
  for (const Position from : jumps_from(to)) {
    if (pond.at(from) != Cell::rock &&
        after_landing(costs[pond.index(from)], pond.at(to)) == costs[pond.index(to)])
      all.push_back(from);
  }
  return all;
}

/// Takes the result of `least_costs`, and returns a count for each cell in the same order.
inline std::vector<Natural> routes_from_start(const Pond& pond, const std::vector<Cost>& costs) {
  const auto cost = [&](Position position) { return costs[pond.index(position)]; };
  std::vector<Position> reached;
  for (int row = 0; row < pond.rows(); ++row) {
    for (int column = 0; column < pond.columns(); ++column) {
      if (cost({row, column}) != unreached) reached.push_back({row, column});
    }
  }
  std::sort(reached.begin(), reached.end(),
            [&](Position one, Position other) { return cost(one) < cost(other); });
  std::vector<Natural> routes(costs.size());
  routes[pond.index(pond.start())] = Natural(1);
  for (const Position to : reached) {
    for (const Position from : predecessors(pond, costs, to))
      routes[pond.index(to)] += routes[pond.index(from)];
  }
  return routes;
}

}  // namespace plain
}  // namespace detail
}  // namespace lilypad
