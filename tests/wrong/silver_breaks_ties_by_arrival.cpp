/// Wrong: Dijkstra that orders by lilypads, and then by arrival instead of jumps.
#include <map>
#include <set>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Labels labels(pond);
  std::set<Index> settled;
  for (std::multimap<int, Index> queue{{0, pond.start}}; !queue.empty();) {
    const Index from = queue.extract(queue.begin()).mapped();
    if (!settled.insert(from).second) continue;
    for (const Index to : pond.jumps[from]) {
      if (labels.relax(pond, from, to)) queue.emplace(labels.costs[to].first, to);
    }
  }
  labels.print(pond);
}
