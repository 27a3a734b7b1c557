/// Codeforces 143C: the least and greatest A B C - n, where (A - 1)(B - 2)(C - 2) = n.
///
/// It tries every way to write n as three sorted factors, and each factor as A - 1. Swapping B and C changes
/// nothing.
///
/// Time O(sqrt(n) + D^2), where n has D divisors: at most 6,720 up to 10^12.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "lilypad/support/range.hpp"

namespace lilypad {

constexpr std::int64_t max_hay_blocks = 1000000000000;

/// A barn's sides are the statement's A, B and C, and `stolen` is A B C - n.
struct Barn {
  std::int64_t height = 0;
  std::int64_t width = 0;
  std::int64_t length = 0;
  std::int64_t stolen = 0;
};

struct HayBarnAnswer {
  Barn least;
  Barn greatest;
};

/// Throws std::invalid_argument unless 1 to `max_hay_blocks` blocks remain.
inline HayBarnAnswer solve_hay_barn(std::int64_t remaining) {
  detail::require_within("the number of blocks", remaining, {1, max_hay_blocks});
  std::vector<std::int64_t> small_divisors;
  for (std::int64_t divisor = 1; divisor * divisor <= remaining; ++divisor) {
    if (remaining % divisor == 0) small_divisors.push_back(divisor);
  }

  HayBarnAnswer best;
  best.least.stolen = std::numeric_limits<std::int64_t>::max();
  const auto consider = [&](std::int64_t height, std::int64_t width, std::int64_t length) {
    // Each side is at most doubled or tripled, so the product is at most 18 n.
    const Barn barn{height + 1, width + 2, length + 2, (height + 1) * (width + 2) * (length + 2) - remaining};
    if (barn.stolen < best.least.stolen) best.least = barn;
    if (barn.stolen > best.greatest.stolen) best.greatest = barn;
  };
  for (auto first = small_divisors.begin(); first != small_divisors.end(); ++first) {
    const std::int64_t quotient = remaining / *first;
    for (auto second = first; second != small_divisors.end() && *second * *second <= quotient; ++second) {
      if (quotient % *second != 0) continue;
      const std::int64_t third = quotient / *second;
      consider(*first, *second, third);
      consider(*second, *first, third);
      consider(third, *first, *second);
    }
  }
  return best;
}

}  // namespace lilypad
