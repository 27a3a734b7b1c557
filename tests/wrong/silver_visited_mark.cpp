/// Wrong: counts with a visited mark, which hides the routes that share a cell.
#include <set>
#include <vector>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Labels labels = dijkstra(pond);
  labels.routes[pond.target] = 0;
  std::set<Index> visited;
  for (std::vector<Index> stack{pond.start}; !stack.empty();) {
    const Index from = stack.back();
    stack.pop_back();
    for (const Index to : pond.jumps[from]) {
      if (pond.after(labels.costs[from], to) != labels.costs[to]) continue;
      if (to == pond.target) ++labels.routes[to];
      if (visited.insert(to).second) stack.push_back(to);
    }
  }
  labels.print(pond);
}
