/// Natural numbers of any size. Limbs are decimal, so printing needs no long division.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace lilypad {
namespace detail {

using Limb = std::uint64_t;
constexpr std::size_t limb_digits = 15;
constexpr Limb limb_base = 1000000000000000;

/// Least significant first; the last is never zero.
struct Limbs {
  template <class Number>
  static auto& of(Number& number) {
    return number.limbs_;
  }
};

}  // namespace detail

class Natural {
 public:
  Natural() = default;

  explicit Natural(std::uint64_t value) {
    for (; value != 0; value /= detail::limb_base) limbs_.push_back(value % detail::limb_base);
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

 private:
  friend struct detail::Limbs;

  std::vector<detail::Limb> limbs_;
};

/// Counting takes time in proportion to the digits, so by default solvers stop at this many.
constexpr std::size_t max_count_digits = 10000;

class CountTooLarge : public std::overflow_error {
 public:
  explicit CountTooLarge(std::size_t digit_limit)
      : std::overflow_error("the count is past the limit of " + std::to_string(digit_limit) + " digits") {}
};

}  // namespace lilypad
