/// Picks what a contestant needs out of the long messages of sanitizers, libraries and compilers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

constexpr const char* reads_unset_variable = "a variable is read before it is set";

struct Diagnostic {
  enum class Kind {
    fault,  // No right program does this. An example is an index out of bounds.
    arithmetic_in_32_bits,
    arithmetic_in_64_bits,
    division_by_zero,
    unset_variable,
  };

  Kind kind;
  std::string description;
  std::string source_line;  // This is indented and ready to print, or else empty if the line is not known.
};

/// Reads what a checked build of the file `source` wrote to standard error. The first event comes first.
std::vector<Diagnostic> run_diagnostics(std::string_view errors, const std::string& source);

/// Reads a compiler's warnings for unset variables. If it is sure of any, the doubtful ones are left out.
std::vector<Diagnostic> unset_variable_warnings(std::string_view warnings, const std::string& source);

}  // namespace lilypad::app
