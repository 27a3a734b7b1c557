/// Wrong: the count wraps round at 32 bits.
#include <cstdint>

#include "pond.hpp"

int main() {
  const Pond pond = read_pond();
  dijkstra<std::uint32_t>(pond).print(pond);
}
