/// Seeded random choices, and what a generator is asked for.
///
/// A seed must give the same case everywhere. So ranges are mapped here, not by the standard
/// distributions, and no expression rolls twice unless its order is defined, as it is between braces.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <random>
#include <stdexcept>
#include <utility>

#include "model/shape.hpp"

namespace lilypad::app {

constexpr int full_growth = 100;

class Dice {
 public:
  /// `growth`, from 0 to `full_growth`, is how much of each limit a case may use.
  /// The `turn` is the case's number among those of its shape, and by default the seed.
  explicit Dice(std::uint64_t seed, int growth = full_growth, std::optional<Size> size = {},
                std::optional<std::uint64_t> turn = {})
      : engine_(seed), growth_(growth), size_(size), turn_(turn.value_or(seed)) {}

  std::uint64_t bits() { return engine_(); }

  template <class Integer>
  Integer between(Integer least, Integer most) {
    const std::uint64_t choices = static_cast<std::uint64_t>(most - least) + 1;
    if (choices == 0) throw std::logic_error("a random choice from nothing");
    return least + static_cast<Integer>(bits() % choices);
  }

  bool chance(int percent) { return between(1, 100) <= percent; }

  template <class List>
  auto one_of(const List& list) {
    return list[between<std::size_t>(0, list.size() - 1)];
  }

  /// A number below `choices`, but not by chance: consecutive turns go through all of them. Several calls
  /// work like the digits of a counter, lowest first, and so go through every combination.
  template <class Integer>
  Integer in_turn(Integer choices) {
    const auto base = static_cast<std::uint64_t>(choices);
    return static_cast<Integer>(std::exchange(turn_, turn_ / base) % base);
  }

  template <class List>
  auto next_of(const List& list) {
    return list[in_turn(list.size())];
  }

  /// Like `between`, but the range's width has only the share of its bits that the growth allows.
  template <class Integer>
  Integer grown(Integer least, Integer most) {
    const Integer span = most - least;
    int width = 0;
    while (span >> width != 0) ++width;
    const Integer allowed = std::max<Integer>(3, span >> (width * (full_growth - growth_) / full_growth));
    return between<Integer>(least, least + std::min(span, allowed));
  }

  /// What --size asked for, or else this.
  Size size_or(Size fallback) const { return size_.value_or(fallback); }
  Size size_within(int least, int most) { return size_or({grown(least, most), grown(least, most)}); }

 private:
  std::mt19937_64 engine_;
  int growth_;
  std::optional<Size> size_;
  std::uint64_t turn_;
};

}  // namespace lilypad::app
