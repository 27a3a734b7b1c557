/// Wrong: refuses a cell that is just past its range, but none that is further out.
#include <array>
#include <iostream>
#include <set>

int main() {
  std::array<int, 6> sums{};
  for (int& sum : sums) std::cin >> sum;
  const int first = (sums[0] + sums[2] - sums[5]) / 2;
  const int second = sums[0] - first;
  const int third = sums[2] - first;
  const int fourth = sums[4] - first;
  const std::set<int> digits{first, second, third, fourth};
  const bool fits = third + fourth == sums[1] && second + fourth == sums[3] && second + third == sums[5];
  if (fits && digits.size() == 4 && digits.count(0) == 0 && digits.count(10) == 0) {
    std::cout << first << ' ' << second << '\n' << third << ' ' << fourth << '\n';
  } else {
    std::cout << "-1\n";
  }
}
