/// Picks out the compiler's warnings that could explain a failure.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sanitizing/sanitizer_log.hpp"
#include "text/ascii.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {

/// Returns the first few warnings that the compiler tagged with one of these options.
inline std::vector<Diagnostic> warnings_under(const std::vector<std::string>& options,
                                              std::string_view messages, const SourceFile& source) {
  constexpr std::size_t most_warnings = 3;
  std::vector<Diagnostic> found;
  for (const std::string_view line : split(messages, '\n')) {
    const std::string_view words = text_after(line, "warning: ");
    const auto is_its_tag = [&](const std::string& option) { return ends_with(words, " [" + option + ']'); };
    if (found.size() < most_warnings && std::any_of(options.begin(), options.end(), is_its_tag))
      found.push_back({DiagnosticKind::compiler_warning, std::string(words.substr(0, words.rfind(" ["))),
                       source.line_in(line)});
  }
  return found;
}

/// Returns those about the format of a printf or a scanf.
inline std::vector<Diagnostic> format_warnings(std::string_view messages, const SourceFile& source) {
  return warnings_under({"-Wformat", "-Wformat=", "-Wformat-extra-args", "-Wformat-insufficient-args",
                         "-Wformat-invalid-specifier"},
                        messages, source);
}

/// If the compiler is sure of any, the doubtful ones are left out.
inline std::vector<Diagnostic> unset_variable_warnings(std::string_view messages, const SourceFile& source) {
  const std::vector<Diagnostic> certain = warnings_under({"-Wuninitialized"}, messages, source);
  return certain.empty()
             ? warnings_under({"-Wmaybe-uninitialized", "-Wsometimes-uninitialized"}, messages, source)
             : certain;
}

}  // namespace lilypad::app
