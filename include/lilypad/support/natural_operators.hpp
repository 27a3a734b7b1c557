/// Adding, comparing and streaming Naturals. Apart from the type, as Silver's submission needs none of it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iosfwd>
#include <vector>

#include "lilypad/support/natural.hpp"

namespace lilypad {

inline Natural& operator+=(Natural& sum, const Natural& term) {
  std::vector<detail::Limb>& limbs = detail::Limbs::of(sum);
  const std::vector<detail::Limb>& added = detail::Limbs::of(term);
  const std::size_t shared = added.size();
  if (limbs.size() < shared) limbs.resize(shared);
  detail::Limb carry = 0;
  for (std::size_t index = 0; index < limbs.size(); ++index) {
    const detail::Limb value = limbs[index] + (index < shared ? added[index] : 0) + carry;
    carry = value >= detail::limb_base ? 1 : 0;
    limbs[index] = value - carry * detail::limb_base;
  }
  if (carry != 0) limbs.push_back(carry);
  return sum;
}

inline bool operator==(const Natural& left, const Natural& right) {
  return detail::Limbs::of(left) == detail::Limbs::of(right);
}

inline bool operator!=(const Natural& left, const Natural& right) { return !(left == right); }

inline bool operator<(const Natural& left, const Natural& right) {
  const std::vector<detail::Limb>& first = detail::Limbs::of(left);
  const std::vector<detail::Limb>& second = detail::Limbs::of(right);
  if (first.size() != second.size()) return first.size() < second.size();
  return std::lexicographical_compare(first.rbegin(), first.rend(), second.rbegin(), second.rend());
}

/// A template, so that only programs that use streams pay for them.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Natural& number) {
  return stream << number.to_string();
}

}  // namespace lilypad
