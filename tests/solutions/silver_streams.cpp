/// Right up to 64 bits: Dijkstra on a heap, with bits/stdc++.h and streams. The benchmark times `stress` on
/// it.
#include <bits/stdc++.h>

using Count = std::uint64_t;

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  const auto area = static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
  std::vector<int> cells(area);
  for (int& cell : cells) std::cin >> cell;
  const auto start = static_cast<std::size_t>(std::find(cells.begin(), cells.end(), 3) - cells.begin());
  const auto target = static_cast<std::size_t>(std::find(cells.begin(), cells.end(), 4) - cells.begin());
  using Cost = std::pair<int, int>;
  std::vector<Cost> costs(cells.size(), {INT_MAX, 0});
  std::vector<Count> routes(cells.size());
  std::priority_queue<std::pair<Cost, std::size_t>, std::vector<std::pair<Cost, std::size_t>>, std::greater<>>
      queue;
  costs[start] = {0, 0};
  routes[start] = 1;
  for (queue.emplace(costs[start], start); !queue.empty();) {
    const auto [cost, from] = queue.top();
    queue.pop();
    if (cost != costs[from]) continue;
    for (const auto& [down, right] :
         {Cost{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}) {
      const int row = static_cast<int>(from) / columns + down;
      const int column = static_cast<int>(from) % columns + right;
      const int index = row * columns + column;
      const auto to = static_cast<std::size_t>(index);
      if (row < 0 || row >= rows || column < 0 || column >= columns || cells[to] == 2) continue;
      const Cost offer{cost.first + (cells[to] == 0 ? 1 : 0), cost.second + 1};
      if (offer < costs[to]) {
        costs[to] = offer;
        routes[to] = 0;
        queue.emplace(offer, to);
      }
      if (offer == costs[to]) routes[to] += routes[from];
    }
  }
  if (costs[target].first == INT_MAX) {
    std::cout << "-1\n";
  } else {
    std::cout << costs[target].first << '\n' << costs[target].second << '\n' << routes[target] << '\n';
  }
}
