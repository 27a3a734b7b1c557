/// Wrong: for large numbers, its inner loop stops just short of the square root.
#include <algorithm>
#include <cstdint>
#include <iostream>

int main() {
  std::int64_t blocks = 0;
  std::cin >> blocks;
  std::int64_t least = 17 * blocks;
  for (std::int64_t first = 1; first * first * first <= blocks; ++first) {
    if (blocks % first != 0) continue;
    for (std::int64_t second = first; second <= 31600 && first * second * second <= blocks; ++second) {
      if (blocks % (first * second) == 0)
        least = std::min(least, (first + 1) * (second + 2) * (blocks / first / second + 2) - blocks);
    }
  }
  std::cout << least << ' ' << 8 * blocks + 9 << '\n';
}
