/// Natural numbers of any size. Limbs are decimal, so printing needs no long division.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace lilypad {
namespace detail {

using Limb = std::uint64_t;
constexpr std::size_t limb_digits = 15;
constexpr Limb limb_base = 1000000000000000;

/// A number written in base `limb_base`.
struct Limbs {
  std::vector<Limb> lowest_first;
};

}  // namespace detail

class Natural {
 public:
  Natural() = default;

  explicit Natural(std::uint64_t value) {
    for (; value != 0; value /= detail::limb_base) limbs_.push_back(value % detail::limb_base);
  }

  explicit Natural(detail::Limbs limbs) : limbs_(std::move(limbs.lowest_first)) {
    while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
  }

  /// Returns the length of `to_string()`.
  std::size_t digits() const {
    if (limbs_.empty()) return 1;
    return (limbs_.size() - 1) * detail::limb_digits + std::to_string(limbs_.back()).size();
  }

  std::string to_string() const {
    std::string text;
    for (auto limb = limbs_.rbegin(); limb != limbs_.rend(); ++limb) {
      const std::string part = std::to_string(*limb);
      if (!text.empty()) text.append(detail::limb_digits - part.size(), '0');
      text += part;
    }
    return text.empty() ? "0" : text;
  }

  friend Natural& operator+=(Natural& sum, const Natural& term);
  friend bool operator==(const Natural& left, const Natural& right);
  friend bool operator<(const Natural& left, const Natural& right);

 private:
  std::vector<detail::Limb> limbs_;  // The lowest comes first, and the last is never zero.
};

inline Natural& operator+=(Natural& sum, const Natural& term) {
  const std::size_t shared = term.limbs_.size();
  if (sum.limbs_.size() < shared) sum.limbs_.resize(shared);
  detail::Limb carry = 0;
  for (std::size_t index = 0; index < sum.limbs_.size(); ++index) {
    const detail::Limb value = sum.limbs_[index] + (index < shared ? term.limbs_[index] : 0) + carry;
    carry = value >= detail::limb_base ? 1 : 0;
    sum.limbs_[index] = value - carry * detail::limb_base;
  }
  if (carry != 0) sum.limbs_.push_back(carry);
  return sum;
}

inline Natural operator+(Natural left, const Natural& right) { return std::move(left += right); }

inline bool operator==(const Natural& left, const Natural& right) { return left.limbs_ == right.limbs_; }

inline bool operator<(const Natural& left, const Natural& right) {
  if (left.limbs_.size() != right.limbs_.size()) return left.limbs_.size() < right.limbs_.size();
  return std::lexicographical_compare(left.limbs_.rbegin(), left.limbs_.rend(), right.limbs_.rbegin(),
                                      right.limbs_.rend());
}

inline bool operator!=(const Natural& left, const Natural& right) { return !(left == right); }
inline bool operator>(const Natural& left, const Natural& right) { return right < left; }
inline bool operator<=(const Natural& left, const Natural& right) { return !(right < left); }
inline bool operator>=(const Natural& left, const Natural& right) { return !(left < right); }

/// This is a template so that the header need not include <ostream>.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Natural& number) {
  return stream << number.to_string();
}

/// Counting takes time in proportion to the digits, so by default solvers stop at this many.
constexpr std::size_t max_count_digits = 10000;

class CountTooLarge : public std::overflow_error {
 public:
  explicit CountTooLarge(std::size_t digit_limit)
      : std::overflow_error("the count is past the limit of " + std::to_string(digit_limit) + " digits") {}
};

}  // namespace lilypad
