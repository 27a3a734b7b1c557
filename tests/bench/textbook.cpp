#include "bench/textbook.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <queue>
#include <utility>
#include <vector>

#include "lilypad/pond/pond.hpp"

namespace lilypad::test {

WrappedAnswer solve_textbook(std::istream& input) {
  int rows = 0;
  int columns = 0;
  input >> rows >> columns;
  std::vector<int> cells(static_cast<std::size_t>(rows * columns));
  for (int& cell : cells) input >> cell;

  using Cost = std::pair<int, int>;
  using Entry = std::pair<Cost, int>;
  std::vector<Cost> costs(cells.size(), {1 << 30, 0});
  std::vector<std::uint64_t> routes(cells.size());
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  const auto offer = [&](int cell, Cost cost, std::uint64_t ways) {
    const auto index = static_cast<std::size_t>(cell);
    if (cost < costs[index]) {
      costs[index] = cost;
      routes[index] = ways;
      heap.emplace(cost, cell);
    } else if (cost == costs[index]) {
      routes[index] += ways;
    }
  };

  offer(static_cast<int>(std::find(cells.begin(), cells.end(), 3) - cells.begin()), {0, 0}, 1);
  while (!heap.empty()) {
    const auto [cost, cell] = heap.top();
    heap.pop();
    const auto from = static_cast<std::size_t>(cell);
    if (cost != costs[from]) continue;
    if (cells[from] == 4) return {cost.first, cost.second, routes[from]};
    for (const Position to : detail::jumps_from({cell / columns, cell % columns})) {
      if (to.row < 0 || to.row >= rows || to.column < 0 || to.column >= columns) continue;
      const int next = to.row * columns + to.column;
      const int kind = cells[static_cast<std::size_t>(next)];
      if (kind != 2) offer(next, {cost.first + (kind == 0 ? 1 : 0), cost.second + 1}, routes[from]);
    }
  }
  return {};
}

}  // namespace lilypad::test
