/// Adds up products of big binary numbers, by long multiplication.
///
/// The factors come in half limbs of 26 bits; count_table.hpp has the whole limbs. A 64-bit column then holds
/// thousands of products, and carrying can wait that long.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {

constexpr unsigned half_limb_bits = 26;
constexpr std::uint64_t half_limb_mask = (std::uint64_t{1} << half_limb_bits) - 1;

/// This is a number in base 2^half_limb_bits, with its lowest half limb first.
using HalfLimbs = std::vector<std::uint32_t>;

class ProductSum {
 public:
  void add(const HalfLimbs& left, const HalfLimbs& right) {
    if (columns_.size() < left.size() + right.size()) columns_.resize(left.size() + right.size());
    for (std::size_t place = 0; place < left.size(); ++place) {
      if (++rows_added_ % rows_between_carries == 0) carry();
      const std::uint32_t factor = left[place];
      std::uint64_t* column = &columns_[place];
      for (const std::uint32_t half_limb : right) *column++ += std::uint64_t{factor} * half_limb;
    }
  }

  Natural total() {
    carry();
    DecimalChunks decimal;
    for (auto column = columns_.rbegin(); column != columns_.rend(); ++column) {
      shift_and_add(decimal, 0);
      shift_and_add(decimal, *column);
    }
    return Natural(std::move(decimal));
  }

 private:
  /// This many rows fill at most half of a column.
  enum : std::uint64_t { rows_between_carries = std::uint64_t{1} << (63 - 2 * half_limb_bits) };

  /// Leaves one half limb in each column.
  void carry() {
    std::uint64_t rest = 0;
    for (std::uint64_t& column : columns_) {
      rest += column;
      column = rest & half_limb_mask;
      rest >>= half_limb_bits;
    }
    for (; rest != 0; rest >>= half_limb_bits) columns_.push_back(rest & half_limb_mask);
  }

  /// Shifts by half as many bits as a half limb has, since a decimal chunk has no room for more.
  static void shift_and_add(DecimalChunks& number, std::uint64_t term) {
    for (DecimalChunk& chunk : number.lowest_first) {
      term += chunk << (half_limb_bits / 2);
      chunk = term % chunk_base;
      term /= chunk_base;
    }
    if (term != 0) number.lowest_first.push_back(term);
  }

  std::vector<std::uint64_t> columns_;
  std::uint64_t rows_added_ = 0;
};

}  // namespace detail
}  // namespace lilypad
