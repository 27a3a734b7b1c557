/// Turns the long reports of the sanitizers and the standard library into a kind and a line.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  memory_misuse,
  unset_variable,  // Only a proof gives this kind. No report does.
  // Right programs may do the rest.
  overflow,
  division_by_zero,
  invalid_bool,
  compiler_warning,
  possible_address,  // This index is out of bounds, but may serve only to make an address.
  other_crash,       // Its stack trace does not show that the program is at fault.
};

struct Diagnostic {
  DiagnosticKind kind;
  std::string detail = {};  // These are the tool's own words.
  std::size_t line = 0;     // This is zero if the line is not known.

  bool is_fault() const { return kind <= DiagnosticKind::unset_variable; }
};

struct SanitizerLog {
  std::vector<Diagnostic> diagnostics;  // These are in the order in which they happened.

  std::optional<Diagnostic> first_fault() const;
  std::optional<Diagnostic> first(DiagnosticKind kind) const;
};

/// Reads the sanitizers' log. The library writes a failed assertion to standard error, and the log has only
/// the abort that follows, so `errors` is the standard error of a run that crashed.
SanitizerLog parse_sanitizer_log(std::string_view log, std::string_view errors, const SourceFile& source);

}  // namespace lilypad::app
