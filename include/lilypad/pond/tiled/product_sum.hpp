/// Adds up products of big binary numbers, by long multiplication.
///
/// A digit has 26 bits, so a word holds thousands of products of two, and carrying can wait that long.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {

constexpr unsigned digit_bits = 26;
constexpr Limb digit_mask = (Limb{1} << digit_bits) - 1;

/// This is a number in base 2^digit_bits, with its lowest digit first.
using Digits = std::vector<std::uint32_t>;

class ProductSum {
 public:
  void add(const Digits& left, const Digits& right) {
    if (columns_.size() < left.size() + right.size()) columns_.resize(left.size() + right.size());
    for (std::size_t place = 0; place < left.size(); ++place) {
      if (++rows_added_ % rows_between_carries == 0) carry();
      const std::uint32_t factor = left[place];
      Limb* column = &columns_[place];
      for (const std::uint32_t digit : right) *column++ += Limb{factor} * digit;
    }
  }

  Natural total() {
    carry();
    Limbs decimal;
    for (auto digit = columns_.rbegin(); digit != columns_.rend(); ++digit) {
      shift_and_add(decimal, 0);
      shift_and_add(decimal, *digit);
    }
    return Natural(std::move(decimal));
  }

 private:
  /// This many rows fill at most half of a word.
  enum : Limb { rows_between_carries = Limb{1} << (63 - 2 * digit_bits) };

  /// Leaves one digit in each column.
  void carry() {
    Limb rest = 0;
    for (Limb& column : columns_) {
      rest += column;
      column = rest & digit_mask;
      rest >>= digit_bits;
    }
    for (; rest != 0; rest >>= digit_bits) columns_.push_back(rest & digit_mask);
  }

  /// The shift is by half a digit, since a decimal limb has no room for a whole one.
  static void shift_and_add(Limbs& number, Limb term) {
    for (Limb& limb : number.lowest_first) {
      term += limb << (digit_bits / 2);
      limb = term % limb_base;
      term /= limb_base;
    }
    if (term != 0) number.lowest_first.push_back(term);
  }

  std::vector<Limb> columns_;
  std::uint64_t rows_added_ = 0;
};

}  // namespace detail
}  // namespace lilypad
