/// Wrong: has room for 400,000 pairs of water cells, and loses the rest.
#include <utility>
#include <vector>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Pond stops = pond;
  stops.price.assign(pond.price.size(), 1);
  std::vector<Index> seen_from(pond.price.size(), pond.price.size());
  int room = 400000;
  for (Index from = 0; from < pond.price.size(); ++from) {
    stops.jumps[from].clear();
    if (pond.price[from] == 0 && from != pond.start) continue;
    for (std::vector<Index> stack{from}; !stack.empty();) {
      const Index cell = stack.back();
      stack.pop_back();
      for (const Index to : pond.jumps[cell]) {
        if (std::exchange(seen_from[to], from) == from) continue;
        if (pond.price[to] == 0 && to != pond.target) {
          stack.push_back(to);
        } else if (room-- > 0) {
          stops.jumps[from].push_back(to);
        }
      }
    }
  }
  print_gold(stops);
}
