/// Wrong: takes 99 added lilypads for infinity.
#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Labels labels = dijkstra(pond);
  if (labels.costs[pond.target].first >= 99) labels.costs[pond.target] = never;
  labels.print(pond);
}
