/// Wrong: a 0-1 BFS that orders by lilypads alone, and so settles cells before their fewest jumps.
#include <deque>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Labels labels(pond);
  std::set<Index> settled;
  for (std::deque<Index> queue{pond.start}; !queue.empty();) {
    const Index from = queue.front();
    queue.pop_front();
    if (!settled.insert(from).second) continue;
    for (const Index to : pond.jumps[from]) {
      if (labels.relax(pond, from, to)) pond.price[to] == 0 ? queue.push_front(to) : queue.push_back(to);
    }
  }
  labels.print(pond);
}
