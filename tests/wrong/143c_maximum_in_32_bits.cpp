/// Wrong: the maximum wraps round at 32 bits.
#include <algorithm>
#include <cstdint>
#include <iostream>

int main() {
  std::int64_t blocks = 0;
  std::cin >> blocks;
  std::int64_t least = 17 * blocks;
  for (std::int64_t first = 1; first * first * first <= blocks; ++first) {
    for (std::int64_t second = first; blocks % first == 0 && first * second * second <= blocks; ++second) {
      if (blocks % (first * second) == 0)
        least = std::min(least, (first + 1) * (second + 2) * (blocks / first / second + 2) - blocks);
    }
  }
  std::cout << least << ' ' << static_cast<std::uint32_t>(8 * blocks + 9) << '\n';
}
