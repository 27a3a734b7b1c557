/// Every limit is stated as a closed range of integers.
#pragma once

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

/// Returns text such as "the number of rows (1 to 30)".
inline std::string name_with_range(const char* name, Range range) {
  return std::string(name) + " (" + std::to_string(range.least) + " to " + std::to_string(range.most) + ")";
}

/// Throws std::invalid_argument if the value is outside the range.
inline void require_within(const char* name, std::int64_t value, Range range) {
  if (range.contains(value)) return;
  throw std::invalid_argument("expected " + name_with_range(name, range) + ", found " +
                              std::to_string(value));
}

}  // namespace detail
}  // namespace lilypad
