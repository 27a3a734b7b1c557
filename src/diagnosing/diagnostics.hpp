/// Turns the long messages of sanitizers, libraries and compilers into a kind and a place.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

struct SourceFile {
  std::string name;  // This is without its folder.
  std::string text;
};

/// Lines and columns count from one, and are zero if they are not known.
struct SourcePlace {
  std::size_t line = 0;
  std::size_t column = 0;
};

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
  // Right programs may do the rest, so these only explain a failure.
  overflow_in_32_bits,
  overflow_in_64_bits,
  division_by_zero,
  invalid_bool,
  unset_variable_warning,
};

struct Diagnostic {
  DiagnosticKind kind;
  std::string detail = {};  // These are the tool's own words.
  SourcePlace place = {};

  bool is_fault() const { return kind <= DiagnosticKind::unset_variable; }

  /// One fault has the same symptom with any index or address.
  bool has_symptom_of(const Diagnostic& other) const {
    return kind == other.kind && place.line == other.place.line;
  }
};

struct CheckLog {
  bool reached_main = false;
  std::vector<Diagnostic> diagnostics;  // These are in the order in which they happened.

  std::optional<Diagnostic> first_fault() const;
};

/// Reads the log that building/check_hooks.hpp writes.
CheckLog parse_check_log(std::string_view log, const SourceFile& source);

/// Reads a compiler's warnings for unset variables. If it is sure of any, the doubtful ones are left out.
std::vector<Diagnostic> unset_variable_warnings(std::string_view warnings, const SourceFile& source);

}  // namespace lilypad::app
