/// Every limit is stated as a closed range of integers.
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

/// A reader applies either the statement's limits or our solver's.
enum class Limits { judge, solver };

constexpr std::size_t max_integer_length = 20;  // This fits a sign and 19 digits.

/// Returns text such as "the number of rows (1 to 30)".
inline std::string describe(const char* name, Range range) {
  return std::string(name) + " (" + std::to_string(range.least) + " to " + std::to_string(range.most) + ")";
}

/// Throws std::invalid_argument if the value is outside the range.
inline void require_within(const char* name, std::int64_t value, Range range) {
  if (range.contains(value)) return;
  throw std::invalid_argument("expected " + describe(name, range) + ", found " + std::to_string(value));
}

}  // namespace detail
}  // namespace lilypad
