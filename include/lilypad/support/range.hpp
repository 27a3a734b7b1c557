/// A closed range of integers: how every limit is stated.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace lilypad {
namespace detail {

struct Range {
  std::int64_t least;
  std::int64_t most;

  constexpr bool contains(std::int64_t value) const { return least <= value && value <= most; }
};

/// Which limits a reader applies: the statement's, or the most that our solver takes.
enum class Limits { judge, solver };

constexpr std::size_t max_integer_length = 20;  // A sign and 64 bits.

/// For example "the number of rows (1 to 30)".
inline std::string describe(const char* name, Range range) {
  return std::string(name) + " (" + std::to_string(range.least) + " to " + std::to_string(range.most) + ")";
}

/// Guards the arguments of public functions.
inline void require_within(const char* name, std::int64_t value, Range range) {
  if (range.contains(value)) return;
  throw std::invalid_argument("expected " + describe(name, range) + ", found " + std::to_string(value));
}

}  // namespace detail
}  // namespace lilypad
