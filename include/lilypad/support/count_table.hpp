/// A table of big counts, each the sum of up to eight counts of an earlier table.
///
/// All counts have the same width and lie side by side. A limb has room for 18,446 times its base, so
/// sums are plain additions of arrays, which compilers vectorise; carrying waits until room runs short.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {

class CountTable {
 public:
  /// A count's place in its table. Slot 0 always holds zero.
  using Slot = std::uint32_t;
  using Terms = std::array<Slot, 8>;

  /// Starts with the number one, in slot 1.
  explicit CountTable(std::size_t digit_limit) : digit_limit_(digit_limit) {}

  /// Puts the sum of the first `size` terms in the next table, and returns its slot there.
  Slot add(const Terms& terms, std::size_t size) {
    const std::size_t width = width_;
    const std::size_t end = (next_size_ + std::size_t{1}) * width;
    if (next_.size() < end) next_.resize(end);
    Limb* const sum = &next_[end - width];
    const auto term = [&](std::size_t index) { return &limbs_[(index < size ? terms[index] : 0) * width]; };
    const Limb* first = term(0);
    const Limb* second = term(1);
    for (std::size_t limb = 0; limb < width; ++limb) sum[limb] = first[limb] + second[limb];
    for (std::size_t index = 2; index < size; index += 2) {
      first = term(index);
      second = term(index + 1);
      for (std::size_t limb = 0; limb < width; ++limb) sum[limb] += first[limb] + second[limb];
    }
    most_terms_ = std::max<Limb>(most_terms_, size);
    return next_size_++;
  }

  /// Makes the next table the current one. May throw CountTooLarge, if one of its counts is.
  void advance() {
    limbs_.swap(next_);
    size_ = std::exchange(next_size_, Slot{1});
    growth_ *= std::exchange(most_terms_, Limb{1});
    if (growth_ * Terms().size() > std::numeric_limits<Limb>::max() / limb_base) carry();
  }

  /// Throws CountTooLarge if this count is.
  Natural count(Slot slot) {
    carry();
    const Limb* const first = &limbs_[slot * width_];
    Natural number(Limbs{{first, first + width_}});
    if (number.digits() > digit_limit_) throw CountTooLarge(digit_limit_);
    return number;
  }

 private:
  void carry() {
    overflow_.assign(size_, 0);
    Limb* limb = limbs_.data();
    for (Limb& overflow : overflow_) {
      Limb excess = 0;
      for (const Limb* const end = limb + width_; limb != end; ++limb) {
        const Limb value = *limb + excess;
        excess = value / limb_base;
        *limb = value % limb_base;
      }
      overflow = excess;
    }
    growth_ = 1;
    if (*std::max_element(overflow_.begin(), overflow_.end()) != 0) widen();
  }

  /// Gives every count one more limb, holding its overflow. A count that needs it has all the digits so far.
  void widen() {
    if (width_ * limb_digits >= digit_limit_) throw CountTooLarge(digit_limit_);
    next_.resize(size_ * (width_ + 1));
    for (std::size_t slot = 0; slot < size_; ++slot) {
      *std::copy_n(&limbs_[slot * width_], width_, &next_[slot * (width_ + 1)]) = overflow_[slot];
    }
    limbs_.swap(next_);
    next_.assign(++width_, 0);
  }

  std::size_t digit_limit_;
  std::size_t width_ = 1;
  std::vector<Limb> limbs_{0, 1};
  std::vector<Limb> next_;
  std::vector<Limb> overflow_;
  Slot size_ = 2;
  Slot next_size_ = 1;
  Limb growth_ = 1;  // No limb is above growth_ * (limb_base - 1).
  Limb most_terms_ = 1;
};

}  // namespace detail
}  // namespace lilypad
