/// One thing that a checked build has found.
#pragma once

#include <string>

#include "text/source_file.hpp"

namespace lilypad::app {

enum class DiagnosticKind {
  // No right program has one of these faults.
  array_index,
  missing_return,
  trap,
  outside_array,
  container_index,
  empty_container,
  library_misuse,
  ended_lifetime,
  double_free,
  negative_size,
  overlapping_copy,
  invalid_address,
  unset_variable,  // Only a proof gives this kind. No report does.
  // Right programs may do the rest.
  overflow_in_32_bits,
  overflow_in_64_bits,
  division_by_zero,
  invalid_bool,
  possible_address,  // This index is out of bounds, but may serve only to make an address.
  other_crash,       // Its stack trace does not show that the program is at fault.
};

struct Diagnostic {
  DiagnosticKind kind;
  std::string detail = {};  // These are the tool's own words.
  SourcePlace place = {};

  bool is_fault() const { return kind <= DiagnosticKind::unset_variable; }
};

}  // namespace lilypad::app
