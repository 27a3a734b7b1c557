/// Wrong: always heads for the closest block that can be crossed.
#include <cmath>
#include <iostream>

#include "closest_point.hpp"

int main() {
  Point size;
  std::cin >> size.x >> size.y;
  const long long crossed = greedy_diagonals({1, 1}, {size.x + 1, size.y + 1});
  std::cout << 100 * (size.x + size.y - 2 * crossed) + std::llround(std::sqrt(20000 * crossed * crossed))
            << '\n';
}
