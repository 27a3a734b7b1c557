/// Wrong: orders routes by 100 x lilypads + jumps.
#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Pond packed = pond;
  for (int& price : packed.price) price = 100 * price + 1;
  Labels labels = dijkstra(packed);
  Cost& best = labels.costs[pond.target];
  if (best != never) best.first = (best.first - best.second) / 100;
  labels.print(pond);
}
