/// Turns the long reports of the sanitizers and the standard library into a kind and a place.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "checking/diagnostic.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {

struct CheckLog {
  std::vector<Diagnostic> diagnostics;  // These are in the order in which they happened.

  std::optional<Diagnostic> first_fault() const;
  std::optional<Diagnostic> first(DiagnosticKind kind) const;
};

/// Reads the sanitizers' log. The library writes a failed assertion to standard error, and the log has only
/// the abort that follows, so `errors` is the standard error of a run that crashed.
CheckLog parse_check_log(std::string_view log, std::string_view errors, const SourceFile& source);

}  // namespace lilypad::app
