/// Wrong: for two rows, leaves out the inner factor 2, as a circulating editorial does.
#include <algorithm>
#include <iostream>
#include <utility>

int main() {
  int shorter = 0;
  int longer = 0;
  std::cin >> shorter >> longer;
  if (shorter > longer) std::swap(shorter, longer);
  int knights = (shorter * longer + 1) / 2;
  if (shorter == 1) knights = longer;
  if (shorter == 2) knights = 2 * (longer / 4 + std::min(2, longer % 4));
  std::cout << knights << '\n';
}
