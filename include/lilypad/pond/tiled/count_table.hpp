/// A table of big counts, each the sum of up to eight counts of the table before it.
///
/// All counts have the same width and lie side by side. A limb stands for 52 bits but has 64, so sums are
/// plain additions of arrays, which compilers vectorise; carrying waits until the spare bits run short.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {

/// A slot is a count's index in its table, from 1. Slot 0 always holds zero.
using Slot = std::uint32_t;

/// These slots hold the counts to add up. Those after the first `size` are 0.
struct Terms {
  std::array<Slot, 8> slots;
  std::uint32_t size;
};

class CountTable {
 public:
  /// Starts with the number one, in slot 1.
  explicit CountTable(std::size_t digit_limit) : digit_limit_(digit_limit), table_(2) {
    table_.limbs[0] = 0;
    table_.limbs[1] = 1;
  }

  /// Replaces the table by these sums of its counts. Throws CountTooLarge if a count is surely past the digit
  /// limit.
  void advance(const std::vector<Terms>& sums) {
    Limb most_terms = 1;
    for (const Terms& terms : sums) most_terms = std::max<Limb>(most_terms, terms.size);
    if (growth_ * most_terms > most_growth) carry();
    growth_ *= most_terms;

    const std::size_t width = width_;
    size_ = sums.size() + 1;
    Limb* sum = next_table();
    for (const Terms& terms : sums) {
      sum += width;
      const Limb* first = &table_.limbs[terms.slots[0] * width];
      const Limb* second = &table_.limbs[terms.slots[1] * width];
      for (std::size_t limb = 0; limb < width; ++limb) sum[limb] = first[limb] + second[limb];
      for (std::size_t index = 2; index < terms.size; index += 2) {
        first = &table_.limbs[terms.slots[index] * width];
        second = &table_.limbs[terms.slots[index + 1] * width];
        for (std::size_t limb = 0; limb < width; ++limb) sum[limb] += first[limb] + second[limb];
      }
    }
    std::swap(table_, next_);
  }

  /// Throws CountTooLarge if this count is past the digit limit.
  Natural count(Slot slot) const {
    Limbs decimal;
    for (std::size_t limb = width_; limb-- > 0;) {
      for (int quarter = 0; quarter < 4; ++quarter) multiply_and_add(decimal, Limb{1} << (limb_bits / 4), 0);
      multiply_and_add(decimal, 1, table_.limbs[slot * width_ + limb]);
    }
    Natural number(std::move(decimal));
    if (number.digits() > digit_limit_) throw CountTooLarge(digit_limit_);
    return number;
  }

 private:
  enum : Limb {
    limb_bits = 52,
    limb_mask = (Limb{1} << limb_bits) - 1,
    /// After a carry, a limb is at most its own bits and the spare bits of the one below.
    most_after_carry = limb_mask + (std::numeric_limits<Limb>::max() >> limb_bits),
    most_growth = (std::numeric_limits<Limb>::max() - limb_base) / most_after_carry,
  };

  /// Unlike a vector, this does not fill its memory, so unused room is never touched.
  struct Buffer {
    Buffer() = default;
    explicit Buffer(std::size_t size) : room(size), limbs(new Limb[size]) {}

    std::size_t room = 0;
    std::unique_ptr<Limb[]> limbs;  // NOLINT(modernize-avoid-c-arrays)
  };

  /// Nothing overflows if the factor is at most 2^14, and the term leaves room for a decimal limb.
  static void multiply_and_add(Limbs& number, Limb factor, Limb term) {
    for (Limb& limb : number.lowest_first) {
      term += limb * factor;
      limb = term % limb_base;
      term /= limb_base;
    }
    for (; term != 0; term /= limb_base) number.lowest_first.push_back(term % limb_base);
  }

  /// Makes room in `next_` for a table of the present size and width, with zero in slot 0.
  Limb* next_table() {
    const std::size_t needed = size_ * width_;
    if (next_.room < needed) {
      // A table can take hundreds of megabytes. So the old one goes first, and spare room stays untouched.
      next_ = {};
      next_ = Buffer(needed + needed / 2);
    }
    std::fill_n(next_.limbs.get(), width_, 0);
    return next_.limbs.get();
  }

  /// Moves each limb's spare bits into the next limb, which has room for them, so no carry ripples on.
  void carry() {
    const std::size_t old_width = width_;
    Limb tops = 0;
    for (std::size_t slot = 0; slot < size_; ++slot) tops |= table_.limbs[(slot + 1) * old_width - 1];
    if (tops > limb_mask) widen();
    Limb* to = next_table();
    for (const Limb* from = table_.limbs.get(); to != next_.limbs.get() + size_ * width_;
         from += old_width, to += width_) {
      to[0] = from[0] & limb_mask;
      for (std::size_t limb = 1; limb < old_width; ++limb)
        to[limb] = (from[limb] & limb_mask) + (from[limb - 1] >> limb_bits);
      if (width_ != old_width) to[old_width] = from[old_width - 1] >> limb_bits;
    }
    std::swap(table_, next_);
    growth_ = 1;
  }

  /// Adds a limb, since some count has outgrown them all. Each bit is more than 0.301 of a decimal digit.
  void widen() {
    if (std::uint64_t{width_} * limb_bits * 301 / 1000 >= digit_limit_) throw CountTooLarge(digit_limit_);
    ++width_;
  }

  std::size_t digit_limit_;
  std::size_t width_ = 1;
  std::size_t size_ = 2;
  Buffer table_;
  Buffer next_;
  Limb growth_ = 1;  // No limb is above growth_ x most_after_carry.
};

}  // namespace detail
}  // namespace lilypad
