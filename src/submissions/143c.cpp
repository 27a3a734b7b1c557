// Codeforces 143C, Help Farmer: the least and the greatest A B C - n, where (A - 1)(B - 2)(C - 2) = n.
//
// Write n as three sorted factors. The first is at most the cube root of n, and the second at most the square
// root of the rest. Any of the three may be A - 1, and swapping B and C changes nothing.
// Time O(sqrt(n)) for each divisor up to the cube root.
#include <algorithm>
#include <iostream>
#include <vector>

const int max_remaining = 1000000000;

// Takes the sides of the hay that remains. The result can pass 32 bits.
long long stolen(long long height, long long width, long long length) {
  return (height + 1) * (width + 2) * (length + 2) - height * width * length;
}

int main() {
  int remaining = 0;
  if (!(std::cin >> remaining) || remaining < 1 || remaining > max_remaining) {
    std::cerr << "Expected the number of hay blocks that remain, from 1 to " << max_remaining << ".\n";
    return 1;
  }
  std::vector<long long> amounts;
  for (int first = 1; first * first * first <= remaining; ++first) {
    if (remaining % first != 0) continue;
    const int rest = remaining / first;
    for (int second = first; second * second <= rest; ++second) {
      if (rest % second != 0) continue;
      const int third = rest / second;
      amounts.push_back(stolen(first, second, third));
      amounts.push_back(stolen(second, first, third));
      amounts.push_back(stolen(third, first, second));
    }
  }
  std::sort(amounts.begin(), amounts.end());
  std::cout << amounts.front() << ' ' << amounts.back() << '\n';
}
