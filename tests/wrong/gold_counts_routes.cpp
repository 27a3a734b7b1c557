/// Wrong: counts routes, not sets of water cells.
#include <iostream>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  const Labels labels = dijkstra(pond);
  if (labels.costs[pond.target] == never) {
    std::cout << "-1\n";
  } else {
    std::cout << labels.costs[pond.target].first << '\n' << labels.routes[pond.target] << '\n';
  }
}
