/// Wrong: the count wraps round at 64 bits.
#include <cstdint>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  dijkstra<std::uint64_t>(pond).print(pond);
}
