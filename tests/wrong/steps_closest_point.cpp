/// Wrong: always heads for the closest special point.
#include <iostream>

#include "closest_point.hpp"

int main() {
  Point start;
  Point target;
  std::cin >> start.x >> start.y >> target.x >> target.y;
  const long long steps = target.x - start.x + target.y - start.y - greedy_diagonals(start, target);
  std::cout << (target.x < start.x || target.y < start.y ? -1 : steps) << '\n';
}
