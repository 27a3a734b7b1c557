/// Natural numbers of any size. They are stored in chunks of decimal digits, so printing needs no long
/// division.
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

using DecimalChunk = std::uint64_t;
constexpr std::size_t chunk_digits = 15;
constexpr DecimalChunk chunk_base = 1000000000000000;

/// A number written in base `chunk_base`.
struct DecimalChunks {
  std::vector<DecimalChunk> lowest_first;
};

}  // namespace detail

class Natural {
 public:
  Natural() = default;

  explicit Natural(std::uint64_t value) {
    for (; value != 0; value /= detail::chunk_base) chunks_.push_back(value % detail::chunk_base);
  }

  explicit Natural(detail::DecimalChunks chunks) : chunks_(std::move(chunks.lowest_first)) {
    while (!chunks_.empty() && chunks_.back() == 0) chunks_.pop_back();
  }

  /// Returns the length of `to_string()`.
  std::size_t digits() const {
    if (chunks_.empty()) return 1;
    return (chunks_.size() - 1) * detail::chunk_digits + std::to_string(chunks_.back()).size();
  }

  std::string to_string() const {
    std::string text;
    for (auto chunk = chunks_.rbegin(); chunk != chunks_.rend(); ++chunk) {
      const std::string part = std::to_string(*chunk);
      if (!text.empty()) text.append(detail::chunk_digits - part.size(), '0');
      text += part;
    }
    return text.empty() ? "0" : text;
  }

  friend Natural& operator+=(Natural& sum, const Natural& term);
  friend bool operator==(const Natural& left, const Natural& right);
  friend bool operator<(const Natural& left, const Natural& right);

 private:
  std::vector<detail::DecimalChunk> chunks_;  // The lowest comes first, and the last is never zero.
};

inline Natural& operator+=(Natural& sum, const Natural& term) {
  const std::size_t shared = term.chunks_.size();
  if (sum.chunks_.size() < shared) sum.chunks_.resize(shared);
  detail::DecimalChunk carry = 0;
  for (std::size_t index = 0; index < sum.chunks_.size(); ++index) {
    const detail::DecimalChunk value =
        sum.chunks_[index] + (index < shared ? term.chunks_[index] : 0) + carry;
    carry = value >= detail::chunk_base ? 1 : 0;
    sum.chunks_[index] = value - carry * detail::chunk_base;
  }
  if (carry != 0) sum.chunks_.push_back(carry);
  return sum;
}

inline Natural operator+(Natural left, const Natural& right) { return std::move(left += right); }

inline bool operator==(const Natural& left, const Natural& right) { return left.chunks_ == right.chunks_; }

inline bool operator<(const Natural& left, const Natural& right) {
  if (left.chunks_.size() != right.chunks_.size()) return left.chunks_.size() < right.chunks_.size();
  return std::lexicographical_compare(left.chunks_.rbegin(), left.chunks_.rend(), right.chunks_.rbegin(),
                                      right.chunks_.rend());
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
