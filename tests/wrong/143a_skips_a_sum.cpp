/// Wrong: never checks the right column's sum.
#include <array>
#include <iostream>
#include <set>

int main() {
  std::array<int, 6> sums{};
  for (int& sum : sums) std::cin >> sum;
  for (int first = 1; first <= 9; ++first) {
    const int second = sums[0] - first;
    const int third = sums[2] - first;
    const int fourth = sums[4] - first;
    const std::set<int> digits{first, second, third, fourth};
    if (digits.size() < 4 || *digits.begin() < 1 || *digits.rbegin() > 9) continue;
    if (third + fourth != sums[1] || second + third != sums[5]) continue;
    std::cout << first << ' ' << second << '\n' << third << ' ' << fourth << '\n';
    return 0;
  }
  std::cout << "-1\n";
}
