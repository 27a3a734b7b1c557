#include "oracles/ponds.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "oracles/decimal.hpp"

namespace lilypad::test {
namespace {

using Cost = std::pair<int, int>;
using Jump = std::pair<std::size_t, std::size_t>;
constexpr Cost never{1 << 30, 0};

/// Every jump between two cells that are not rock.
std::vector<Jump> all_jumps(const Pond& pond, int one, int other) {
  std::vector<Jump> jumps;
  const int reach = std::max(one, other);
  for (int cell = 0; cell < pond.rows() * pond.columns(); ++cell) {
    const Position from{cell / pond.columns(), cell % pond.columns()};
    for (int down = -reach; down <= reach; ++down) {
      for (int right = -reach; right <= reach; ++right) {
        const Position to{from.row + down, from.column + right};
        if (std::abs(down) + std::abs(right) != one + other || std::abs(down * right) != one * other)
          continue;
        if (pond.at(from) == Cell::rock || pond.at(to) == Cell::rock) continue;
        jumps.emplace_back(pond.index(from), pond.index(to));
      }
    }
  }
  return jumps;
}

Cost after(Cost cost, Cell entered) {
  return {cost.first + (entered == Cell::water ? 1 : 0), cost.second + 1};
}

std::vector<Cost> least_costs(const Pond& pond, const std::vector<Jump>& jumps) {
  std::vector<Cost> costs(pond.cells().size(), never);
  costs[pond.index(pond.start())] = {0, 0};
  for (bool improved = true; std::exchange(improved, false);) {
    for (const auto& [from, to] : jumps) {
      if (after(costs[from], pond.cells()[to]) >= costs[to]) continue;
      costs[to] = after(costs[from], pond.cells()[to]);
      improved = true;
    }
  }
  return costs;
}

}  // namespace

std::string silver_oracle(const Pond& pond) {
  std::vector<Jump> jumps = all_jumps(pond, 1, 2);
  const std::vector<Cost> costs = least_costs(pond, jumps);
  const std::size_t target = pond.index(pond.target());
  if (costs[target] == never) return "-1\n";
  std::vector<std::string> routes(costs.size(), "0");
  routes[pond.index(pond.start())] = "1";
  std::sort(jumps.begin(), jumps.end(),
            [&](Jump one, Jump other) { return costs[one.first] < costs[other.first]; });
  for (const auto& [from, to] : jumps) {
    if (after(costs[from], pond.cells()[to]) == costs[to]) routes[to] = decimal_sum(routes[to], routes[from]);
  }
  return std::to_string(costs[target].first) + '\n' + std::to_string(costs[target].second) + '\n' +
         routes[target] + '\n';
}

}  // namespace lilypad::test
