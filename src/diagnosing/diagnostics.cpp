#include "diagnosing/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/ascii.hpp"
#include "text/source_code.hpp"

namespace lilypad::app {
namespace {

/// Returns the first place in the source that a line names, as in "mine.cpp:12:5".
SourcePlace place_in(std::string_view line, const SourceFile& source) {
  const std::string name = source.name + ':';
  const char* const end = line.data() + line.size();
  SourcePlace place;
  for (std::size_t at = 0; place.line == 0 && (at = line.find(name, at)) != std::string_view::npos; ++at) {
    // The sanitizers have sources too, and asan_new_delete.cpp is not e.cpp.
    if (at > 0 && !contains(" /\\", line.substr(at - 1, 1))) continue;
    const char* const rest = std::from_chars(line.data() + at + name.size(), end, place.line).ptr;
    if (rest != end && *rest == ':') std::from_chars(rest + 1, end, place.column);
  }
  return place;
}

/// Returns what follows the marker in the line, or nothing if the line lacks the marker.
std::optional<std::string_view> text_after(std::string_view line, std::string_view marker) {
  if (!contains(line, marker)) return std::nullopt;
  return trimmed(line.substr(line.find(marker) + marker.size()));
}

/// Takes the name of a check and its message, as in "out-of-bounds-index: Index 9 out of bounds for ...".
Diagnostic undefined_behaviour(std::string_view report) {
  const std::string_view check = report.substr(0, report.find(':'));
  const std::string message = lower_case(text_after(report, ":").value_or(""));
  if (check == "out-of-bounds-index") return {DiagnosticKind::array_index, message};
  if (check == "missing-return") return {DiagnosticKind::missing_return, message};
  if (check == "integer-divide-by-zero") return {DiagnosticKind::division_by_zero, message};
  if (check == "invalid-bool-load") return {DiagnosticKind::invalid_bool, message};
  return {
      contains(message, "long") ? DiagnosticKind::overflow_in_64_bits : DiagnosticKind::overflow_in_32_bits,
      message};
}

/// Returns nothing for what the checked build's own use of memory may cause, such as a stack overflow.
std::optional<Diagnostic> memory_error(std::string_view report) {
  constexpr std::array<std::pair<const char*, DiagnosticKind>, 8> kinds{
      {{"-buffer-", DiagnosticKind::outside_array},
       {"container-overflow", DiagnosticKind::container_index},
       {"unknown-crash", DiagnosticKind::outside_array},
       {"use-after-", DiagnosticKind::ended_lifetime},
       {"double-free", DiagnosticKind::double_free},
       {"negative-size", DiagnosticKind::negative_size},
       {"param-overlap", DiagnosticKind::overlapping_copy},
       {"SEGV", DiagnosticKind::invalid_address}}};
  const std::string_view name = report.substr(0, std::min(report.find(" on "), report.find(':')));
  for (const auto& [part, kind] : kinds) {
    if (contains(name, part)) return Diagnostic{kind, std::string(name)};
  }
  return std::nullopt;
}

/// Takes the condition that libstdc++ asserted, or the message of libc++.
Diagnostic library_assertion(std::string_view text) {
  if (contains(text, "empty")) return {DiagnosticKind::empty_container};
  if (contains(text, "size()") || contains(text, "out of bounds")) return {DiagnosticKind::container_index};
  return {DiagnosticKind::library_misuse, std::string(text)};
}

std::optional<Diagnostic> diagnostic_in(std::string_view line) {
  if (starts_with(line, "undefined: ")) return undefined_behaviour(*text_after(line, ": "));
  if (starts_with(line, "assertion: ")) return library_assertion(*text_after(line, ": "));
  const std::optional<std::string_view> report = text_after(line, "ERROR: AddressSanitizer: ");
  return report ? memory_error(*report) : std::nullopt;
}

/// Says whether a place is within the first two arguments of a call such as fill(a[0], a[0] + rows * columns,
/// 0). That takes all rows as one array, which breaks the rules of C++ but works everywhere. The address
/// sanitizer still catches a fill that goes too far.
bool is_in_range_of_fill(SourcePlace place, const SourceFile& source) {
  const std::string code = blank_source(source.text).without_comments_or_literals;
  const std::vector<std::string_view> lines = split(code, '\n');
  if (place.column == 0 || place.line - 1 >= lines.size()) return false;
  const std::size_t offset =
      static_cast<std::size_t>(lines[place.line - 1].data() - code.data()) + place.column - 1;
  const std::string name = "fill";
  for (std::size_t call = 0; (call = code.find(name, call)) < offset; ++call) {
    std::size_t at = code.find_first_not_of(" \t", call + name.size());
    if ((call > 0 && is_name_byte(code[call - 1])) || at == std::string::npos || code[at] != '(') continue;
    int commas = 0;
    for (int depth = 1; depth > 0 && commas < 2 && ++at < code.size();) {
      depth += static_cast<int>(contains("([{", {&code[at], 1})) -
               static_cast<int>(contains(")]}", {&code[at], 1}));
      if (depth == 1 && code[at] == ',') ++commas;
    }
    if (commas == 2 && offset <= at) return true;
  }
  return false;
}

}  // namespace

std::optional<Diagnostic> CheckLog::first_fault() const {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.is_fault()) return diagnostic;
  }
  return std::nullopt;
}

CheckLog parse_check_log(std::string_view log, const SourceFile& source) {
  CheckLog parsed;
  std::vector<Diagnostic>& all = parsed.diagnostics;
  bool seeks_place = false;  // The lines after a report give its place, and then a stack trace.
  for (const std::string_view line : split(log, '\n')) {
    if (line == "started") parsed.reached_main = true;
    if (const std::optional<Diagnostic> diagnostic = diagnostic_in(line)) {
      // A sanitizer that crashes while it starts reports an invalid address too.
      seeks_place = parsed.reached_main || diagnostic->kind != DiagnosticKind::invalid_address;
      if (seeks_place) all.push_back(*diagnostic);
    } else if (seeks_place) {
      all.back().place = place_in(line, source);
      seeks_place = all.back().place.line == 0 && !trimmed(line).empty();
      if (all.back().kind == DiagnosticKind::array_index && !seeks_place &&
          is_in_range_of_fill(all.back().place, source))
        all.pop_back();
    }
  }
  return parsed;
}

std::vector<Diagnostic> unset_variable_warnings(std::string_view warnings, const SourceFile& source) {
  const std::string_view option =
      contains(warnings, "[-Wuninitialized]") ? "[-Wuninitialized]" : "-uninitialized]";
  std::vector<Diagnostic> all;
  for (const std::string_view line : split(warnings, '\n')) {
    const std::optional<std::string_view> words = text_after(line, "warning: ");
    if (words && ends_with(*words, option))
      all.push_back({DiagnosticKind::unset_variable_warning,
                     std::string(words->substr(0, words->rfind(" ["))), place_in(line, source)});
  }
  return all;
}

}  // namespace lilypad::app
