/// Natural numbers of any size, with just what counting needs: add, compare, print.
///
/// Limbs are decimal, so printing and counting digits need no division of long numbers.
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

class Natural;

namespace detail {

using Limb = std::uint64_t;
constexpr std::size_t limb_digits = 15;
constexpr Limb limb_base = 1000000000000000;

/// The number with these limbs, least significant first, each below `limb_base`.
inline Natural natural_from_limbs(std::vector<Limb> limbs);

}  // namespace detail

class Natural {
 public:
  Natural() = default;

  explicit Natural(std::uint64_t value) {
    for (; value != 0; value /= detail::limb_base) limbs_.push_back(value % detail::limb_base);
  }

  Natural& operator+=(const Natural& other) {
    const std::size_t shared = other.limbs_.size();
    if (limbs_.size() < shared) limbs_.resize(shared);
    detail::Limb carry = 0;
    for (std::size_t index = 0; index < limbs_.size(); ++index) {
      const detail::Limb sum = limbs_[index] + (index < shared ? other.limbs_[index] : 0) + carry;
      carry = sum >= detail::limb_base ? 1 : 0;
      limbs_[index] = sum - carry * detail::limb_base;
    }
    if (carry != 0) limbs_.push_back(carry);
    return *this;
  }

  /// The length of `to_string()`.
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

  friend bool operator==(const Natural& left, const Natural& right) { return left.limbs_ == right.limbs_; }
  friend bool operator!=(const Natural& left, const Natural& right) { return !(left == right); }
  friend bool operator<(const Natural& left, const Natural& right) {
    if (left.limbs_.size() != right.limbs_.size()) return left.limbs_.size() < right.limbs_.size();
    return std::lexicographical_compare(left.limbs_.rbegin(), left.limbs_.rend(), right.limbs_.rbegin(),
                                        right.limbs_.rend());
  }

  /// A template, so that only programs that use streams pay for them.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                                      const Natural& number) {
    return stream << number.to_string();
  }

 private:
  friend Natural detail::natural_from_limbs(std::vector<detail::Limb> limbs);

  std::vector<detail::Limb> limbs_;  // Least significant first; the last is never zero.
};

/// Counting costs time in proportion to the digits, so solvers stop at this many by default.
constexpr std::size_t max_count_digits = 10000;

/// Thrown by a solver whose count has more digits than it was allowed.
class CountTooLarge : public std::overflow_error {
 public:
  explicit CountTooLarge(std::size_t digit_limit)
      : std::overflow_error("the count has more than " + std::to_string(digit_limit) +
                            " digits, which is the limit") {}
};

inline Natural detail::natural_from_limbs(std::vector<Limb> limbs) {
  while (!limbs.empty() && limbs.back() == 0) limbs.pop_back();
  Natural number;
  number.limbs_ = std::move(limbs);
  return number;
}

}  // namespace lilypad
