/// Wrong: its relaxing queue (SPFA) has room for five times the cells in all.
#include <vector>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Labels labels = dijkstra(pond);  // For the count.
  labels.costs = Labels(pond).costs;
  std::vector<bool> waiting(pond.price.size());
  std::vector<Index> queue{pond.start};
  for (Index head = 0; head < queue.size(); ++head) {
    const Index from = queue[head];
    waiting[from] = false;
    for (const Index to : pond.jumps[from]) {
      if (pond.after(labels.costs[from], to) >= labels.costs[to]) continue;
      labels.costs[to] = pond.after(labels.costs[from], to);
      if (!waiting[to] && queue.size() < 4500) queue.push_back(to);
      waiting[to] = true;
    }
  }
  labels.print(pond);
}
