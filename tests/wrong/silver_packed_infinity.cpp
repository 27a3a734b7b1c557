/// Wrong: packs a cost as 1,000 x lilypads + jumps, and takes 100,000 for infinity.
#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Labels labels = dijkstra(pond);
  Cost& best = labels.costs[pond.target];
  if (1000LL * best.first + best.second >= 100000) best = never;
  labels.print(pond);
}
