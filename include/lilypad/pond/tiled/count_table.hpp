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

#include "lilypad/pond/tiled/product_sum.hpp"

namespace lilypad {
namespace detail {

/// A limb is one word of a count, which is written in base 2^52.
using Limb = std::uint64_t;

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
  CountTable() : table_(2) {
    table_.limbs[0] = 0;
    table_.limbs[1] = 1;
  }

  std::size_t counts() const { return size_ - 1; }
  std::size_t limbs() const { return width_; }

  /// Replaces the table by these sums of its counts.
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

  /// The largest count is at least 2 to this power.
  std::uint64_t bits_in_largest() const { return (width_ - 1) * limb_bits; }

  /// Every count is at least 2 to this power.
  std::uint64_t bits_in_smallest() const {
    std::size_t top = width_ - 1;
    for (std::size_t slot = 1; slot < size_; ++slot) {
      std::size_t own_top = width_ - 1;
      while (table_.limbs[slot * width_ + own_top] == 0) --own_top;
      top = std::min(top, own_top);
    }
    return top * limb_bits;
  }

  HalfLimbs count(Slot slot) const {
    HalfLimbs halves;
    Limb rest = 0;
    for (std::size_t place = 0; place < 2 * width_ || rest != 0; ++place, rest >>= half_limb_bits) {
      if (place % 2 == 0 && place < 2 * width_) rest += table_.limbs[slot * width_ + place / 2];
      halves.push_back(static_cast<std::uint32_t>(rest & half_limb_mask));
    }
    return halves;
  }

 private:
  enum : Limb {
    limb_bits = 2 * Limb{half_limb_bits},
    limb_mask = (Limb{1} << limb_bits) - 1,
    /// After a carry, a limb is at most its own bits and the spare bits of the one below.
    most_after_carry = limb_mask + (std::numeric_limits<Limb>::max() >> limb_bits),
    /// This leaves room for `count` to carry into a limb.
    most_growth = (std::numeric_limits<Limb>::max() - limb_mask) / most_after_carry,
  };

  /// Unlike a vector, this does not fill its memory, so unused room is never touched.
  struct Buffer {
    Buffer() = default;
    explicit Buffer(std::size_t size) : room(size), limbs(new Limb[size]) {}

    std::size_t room = 0;
    std::unique_ptr<Limb[]> limbs;  // NOLINT(modernize-avoid-c-arrays)
  };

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
    if (tops > limb_mask) ++width_;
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

  std::size_t width_ = 1;
  std::size_t size_ = 2;
  Buffer table_;
  Buffer next_;
  Limb growth_ = 1;  // No limb is above growth_ x most_after_carry.
};

}  // namespace detail
}  // namespace lilypad
