/// Everything that a shape makes a case from: a seeded random engine, a scale, a variant number and any
/// --size.
///
/// A seed must give the same case on every system. So ranges are mapped here and not by the standard
/// distributions, and no expression makes two choices unless their order is defined, as it is between braces.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <stdexcept>
#include <utility>

#include "model/shape.hpp"

namespace lilypad::app {

constexpr int full_scale = 100;

class Random {
 public:
  /// `scale`, from 0 to `full_scale`, is how much of each limit a case may use. `variant` is the case's
  /// number among those of its shape, and by default the seed.
  explicit Random(std::uint64_t seed, int scale = full_scale, std::optional<Size> size = {},
                  std::optional<std::uint64_t> variant = {})
      : engine_(seed), scale_(scale), size_(size), variant_(variant.value_or(seed)) {}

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

  /// Returns a number below `choices` that is not random: consecutive cases of a shape go through all of
  /// them. Several calls work like the digits of a counter, lowest first, and so go through every
  /// combination.
  template <class Integer>
  Integer next_variant(Integer choices) {
    const auto base = static_cast<std::uint64_t>(choices);
    return static_cast<Integer>(std::exchange(variant_, variant_ / base) % base);
  }

  template <class List>
  auto next_variant_of(const List& list) {
    return list[next_variant(list.size())];
  }

  /// This is like `between`, but the scale limits how many bits the range's width may have.
  template <class Integer>
  Integer scaled_between(Integer least, Integer most) {
    const Integer span = most - least;
    int width = 0;
    while (span >> width != 0) ++width;
    const Integer allowed = std::max<Integer>(3, span >> (width * (full_scale - scale_) / full_scale));
    return between<Integer>(least, least + std::min(span, allowed));
  }

  /// Returns what --size asked for, or else the fallback.
  Size size_or(Size fallback) const { return size_.value_or(fallback); }
  Size size_within(int least, int most) {
    return size_or({scaled_between(least, most), scaled_between(least, most)});
  }

 private:
  std::mt19937_64 engine_;
  int scale_;
  std::optional<Size> size_;
  std::uint64_t variant_;
};

}  // namespace lilypad::app
