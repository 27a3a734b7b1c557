/// Wrong: pays for the target as if it were water.
#include "pond.hpp"

int main() {
  Pond pond = read_pond();
  pond.price[pond.target] = 1;
  dijkstra(pond).print(pond);
}
