/// Wrong: a cell that is in the queue twice passes the same routes on twice.
#include <deque>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  Labels labels(pond);
  for (std::deque<Index> queue{pond.start}; !queue.empty();) {
    const Index from = queue.front();
    queue.pop_front();
    for (const Index to : pond.jumps[from]) {
      if (labels.relax(pond, from, to)) queue.push_back(to);
    }
  }
  labels.print(pond);
}
