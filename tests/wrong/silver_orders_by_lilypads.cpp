/// Wrong: a 0-1 BFS that orders by lilypads alone, and so settles cells before their fewest jumps.
///
/// docs/debugging.md tells its reader to copy this file, so it includes only standard headers.
#include <climits>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <utility>
#include <vector>

namespace {

using Cost = std::pair<int, int>;  // The lilypads come first, and then the jumps.

struct Square {
  int kind = 0;
  int row = 0;
  int column = 0;
  Cost cost{INT_MAX, 0};
  std::uint64_t routes = 0;
  bool settled = false;
};

void search(std::vector<Square>& pond, Square& start) {
  start.cost = {0, 0};
  start.routes = 1;
  for (std::deque<Square*> queue{&start}; !queue.empty();) {
    Square& from = *queue.front();
    queue.pop_front();
    if (std::exchange(from.settled, true)) continue;
    for (Square& to : pond) {
      if (to.kind == 2 || std::abs((to.row - from.row) * (to.column - from.column)) != 2) continue;
      const Cost cost{from.cost.first + (to.kind == 0 ? 1 : 0), from.cost.second + 1};
      if (cost > to.cost) continue;
      to.routes = (cost == to.cost ? to.routes : 0) + from.routes;
      to.cost = cost;
      queue.insert(to.kind == 0 ? queue.end() : queue.begin(), &to);
    }
  }
}

}  // namespace

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  std::vector<Square> pond;
  std::size_t start = 0;
  std::size_t target = 0;
  for (int index = 0; index < rows * columns; ++index) {
    Square square{0, index / columns, index % columns};
    std::cin >> square.kind;
    if (square.kind == 3) start = pond.size();
    if (square.kind == 4) target = pond.size();
    pond.push_back(square);
  }
  search(pond, pond[start]);
  const Square& end = pond[target];
  if (end.cost.first == INT_MAX) {
    std::cout << "-1\n";
  } else {
    std::cout << end.cost.first << '\n' << end.cost.second << '\n' << end.routes << '\n';
  }
}
