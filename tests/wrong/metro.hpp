/// The search that the wrong Metro programs share.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

/// Prints the length. Chains grow in passes over the blocks, in the order given.
template <class Real>
void solve_metro(Real diagonal, int passes) {
  int width = 0;
  int height = 0;
  std::size_t count = 0;
  std::cin >> width >> height >> count;
  std::vector<std::pair<int, int>> blocks(count);
  for (auto& [x, y] : blocks) std::cin >> x >> y;
  std::vector<int> chains(count + 1, 0);
  for (; passes > 0; --passes) {
    for (std::size_t later = 0; later < count; ++later) {
      for (std::size_t earlier = 0; earlier < count; ++earlier) {
        const bool rises =
            blocks[earlier].first < blocks[later].first && blocks[earlier].second < blocks[later].second;
        chains[later] = std::max(chains[later], rises ? chains[earlier] + 1 : 1);
      }
    }
  }
  const int crossed = *std::max_element(chains.begin(), chains.end());
  auto length = static_cast<Real>(100 * (width + height - 2 * crossed));
  for (int block = 0; block < crossed; ++block) length += diagonal;
  std::cout << std::lround(length) << '\n';
}
