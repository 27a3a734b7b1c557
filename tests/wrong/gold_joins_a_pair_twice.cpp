/// Wrong: joins two water cells once for each group of lilypads between them.
#include <set>
#include <vector>

#include "pond.hpp"

/// The stops next to a group of lilypads, if that group has not been seen.
std::set<Index> stops_around(const Pond& pond, Index first, std::set<Index>& seen) {
  std::set<Index> stops;
  for (std::vector<Index> stack{first}; !stack.empty();) {
    const Index cell = stack.back();
    stack.pop_back();
    if (pond.price[cell] == 1) {
      stops.insert(cell);
    } else if (seen.insert(cell).second) {
      if (cell == pond.target) stops.insert(cell);
      stack.insert(stack.end(), pond.jumps[cell].begin(), pond.jumps[cell].end());
    }
  }
  return stops;
}

int main() {
  const Pond pond = read_pond();
  Pond stops = pond;
  stops.price.assign(pond.price.size(), 1);
  for (Index from = 0; from < pond.price.size(); ++from) {
    stops.jumps[from].clear();
    std::set<Index> seen;
    for (const Index first : from == pond.start ? std::vector{from} : pond.jumps[from]) {
      for (const Index to : stops_around(pond, first, seen)) stops.jumps[from].push_back(to);
    }
  }
  print_gold(stops);
}
