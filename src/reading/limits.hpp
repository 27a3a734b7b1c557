/// What the two readers allow.
#pragma once

#include <cstddef>

namespace lilypad::app {

/// A format applies either the statement's limits or our solver's.
enum class Limits { judge, solver };

constexpr std::size_t max_integer_length = 20;  // This fits a sign and 19 digits.

}  // namespace lilypad::app
