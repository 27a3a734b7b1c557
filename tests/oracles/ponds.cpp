#include "oracles/ponds.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "oracles/decimal.hpp"

namespace lilypad::test {
namespace {

using Cost = std::pair<int, int>;
using Edge = std::pair<std::size_t, std::size_t>;
constexpr Cost never{1 << 30, 0};

/// Lists every jump between two cells that are not rock.
std::vector<Edge> all_jumps(const Pond& pond, int one, int other) {
  std::vector<Edge> jumps;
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

std::vector<Cost> least_costs(const Pond& pond, const std::vector<Edge>& jumps) {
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

/// Returns the water cells, and perhaps the target, that are reached from a cell over existing lilypads.
std::set<std::size_t> next_stops(const Pond& pond, const std::multimap<std::size_t, std::size_t>& jumps,
                                 std::size_t origin) {
  std::set<std::size_t> stops;
  std::set<std::size_t> seen{origin};
  for (std::vector<std::size_t> stack{origin}; !stack.empty();) {
    const auto [first, last] = jumps.equal_range(stack.back());
    stack.pop_back();
    for (auto jump = first; jump != last; ++jump) {
      const Cell cell = pond.cells()[jump->second];
      if (cell == Cell::water || cell == Cell::target) {
        stops.insert(jump->second);
      } else if (seen.insert(jump->second).second) {
        stack.push_back(jump->second);
      }
    }
  }
  return stops;
}

}  // namespace

std::string silver_oracle(const Pond& pond) {
  std::vector<Edge> jumps = all_jumps(pond, 1, 2);
  const std::vector<Cost> costs = least_costs(pond, jumps);
  const std::size_t target = pond.index(pond.target());
  if (costs[target] == never) return "-1\n";
  std::vector<std::string> routes(costs.size(), "0");
  routes[pond.index(pond.start())] = "1";
  std::sort(jumps.begin(), jumps.end(),
            [&](Edge one, Edge other) { return costs[one.first] < costs[other.first]; });
  for (const auto& [from, to] : jumps) {
    if (after(costs[from], pond.cells()[to]) == costs[to]) routes[to] = decimal_sum(routes[to], routes[from]);
  }
  return std::to_string(costs[target].first) + '\n' + std::to_string(costs[target].second) + '\n' +
         routes[target] + '\n';
}

std::string gold_oracle_by_sets(const Pond& pond) {
  const std::vector<Edge> jumps = all_jumps(pond, 1, 2);
  std::vector<std::size_t> bit_of;  // This is zero for a cell that needs no lilypad.
  std::size_t sets = 1;
  for (const Cell cell : pond.cells())
    bit_of.push_back(cell == Cell::water ? std::exchange(sets, 2 * sets) : 0);
  std::map<std::size_t, int> sets_by_size;
  for (std::size_t set = 0; set < sets; ++set) {
    std::vector<Edge> usable;
    std::copy_if(jumps.begin(), jumps.end(), std::back_inserter(usable),
                 [&](Edge jump) { return (bit_of[jump.second] & ~set) == 0; });
    if (least_costs(pond, usable)[pond.index(pond.target())] != never)
      ++sets_by_size[std::bitset<64>(set).count()];
  }
  if (sets_by_size.empty()) return "-1\n";
  return std::to_string(sets_by_size.begin()->first) + '\n' + std::to_string(sets_by_size.begin()->second) +
         '\n';
}

std::string gold_oracle_by_pairs(const Pond& pond) {
  const std::vector<Edge> list = all_jumps(pond, 1, 2);
  const std::multimap<std::size_t, std::size_t> jumps(list.begin(), list.end());
  std::set<std::size_t> earlier;
  std::map<std::size_t, std::string> level{{pond.index(pond.start()), "1"}};
  for (int added = 0; !level.empty(); ++added) {
    for (const auto& entry : level) earlier.insert(entry.first);
    std::map<std::size_t, std::string> next;
    for (const auto& [from, ways] : level) {
      for (const std::size_t to : next_stops(pond, jumps, from)) {
        if (earlier.count(to) == 0) next[to] = decimal_sum(next[to], ways);
      }
    }
    const auto target = next.find(pond.index(pond.target()));
    if (target != next.end()) return std::to_string(added) + '\n' + target->second + '\n';
    level = next;
  }
  return "-1\n";
}

std::string bronze_oracle(const Pond& pond, int one, int other) {
  const Cost cost = least_costs(pond, all_jumps(pond, one, other))[pond.index(pond.target())];
  return std::to_string(cost.first == 0 ? cost.second : -1) + '\n';
}

}  // namespace lilypad::test
