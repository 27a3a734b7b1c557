#include "checking/check_log.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/ascii.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {
namespace {

/// The path of every header of the C++ library has this in it.
constexpr std::string_view library_folder = "/c++/";

/// Takes a message such as "index 4 out of bounds for type 'int [4][10]'". A range over all the rows of an
/// array ends at `&a[rows][0]` or at `a[0] + rows * columns`, which works everywhere. The address sanitizer
/// still sees an access past the whole array.
bool may_be_an_address(const std::string& message) {
  const long long index = std::atoll(std::string(text_after(message, "index ")).c_str());
  // Clang ends with a typedef's real type, as in "(aka 'int[4][10]')".
  const std::string type(text_after(message, contains(message, "(aka ") ? "(aka " : "type "));
  const long long length = std::atoll(std::string(text_after(type, "[")).c_str());
  const bool has_rows = contains(type, "][");
  if (index < 0) return false;
  // Neither compiler gives a variable length. GCC writes it as a star, and checks no sum of a row and a
  // number.
  if (length == 0) return has_rows || !contains(type, "[*]");
  return (has_rows && index == length) || index >= 2 * length;
}

DiagnosticKind undefined_behaviour(const std::string& message) {
  if (contains(message, "out of bounds"))
    return may_be_an_address(message) ? DiagnosticKind::possible_address : DiagnosticKind::array_index;
  if (contains(message, "without returning")) return DiagnosticKind::missing_return;
  if (contains(message, "division by zero")) return DiagnosticKind::division_by_zero;
  if (contains(message, "not a valid value")) return DiagnosticKind::invalid_bool;
  return contains(message, "long") ? DiagnosticKind::overflow_in_64_bits
                                   : DiagnosticKind::overflow_in_32_bits;
}

/// Takes the library's message, or else the frame of the function that the program called.
Diagnostic library_assertion(std::string_view text) {
  for (const char* part : {"empty", "::front(", "::back(", "::top(", "::pop"}) {
    if (contains(text, part)) return {DiagnosticKind::empty_container};
  }
  for (const char* part : {"size()", "out of bounds", "::operator[]"}) {
    if (contains(text, part)) return {DiagnosticKind::container_index};
  }
  return {DiagnosticKind::library_misuse, std::string(text_after(text, "ssertion "))};
}

/// This is what a report's stack trace shows, down to the first line of the program.
struct Trace {
  SourcePlace place;
  std::string_view library_frame;
  bool has_throw = false;
};

/// Returns nothing for what the checked build's own use of memory may cause, such as a stack overflow.
std::optional<Diagnostic> fatal_error(std::string_view report, const Trace& trace) {
  constexpr std::array<std::pair<const char*, DiagnosticKind>, 7> kinds{
      {{"-buffer-", DiagnosticKind::outside_array},
       {"container-overflow", DiagnosticKind::container_index},
       {"unknown-crash", DiagnosticKind::outside_array},
       {"use-after-", DiagnosticKind::ended_lifetime},
       {"double-free", DiagnosticKind::double_free},
       {"negative-size", DiagnosticKind::negative_size},
       {"param-overlap", DiagnosticKind::overlapping_copy}}};
  const std::string name(report.substr(0, std::min(report.find(" on "), report.find(':'))));
  for (const auto& [part, kind] : kinds) {
    if (contains(name, part)) return Diagnostic{kind, name};
  }
  if (name == "SEGV" && trace.place.line != 0) return Diagnostic{DiagnosticKind::invalid_address, name};
  if (name == "ABRT" && !trace.library_frame.empty() && !trace.has_throw)
    return library_assertion(trace.library_frame);
  if (name == "SEGV" || name == "ABRT") return Diagnostic{DiagnosticKind::other_crash, name};
  return std::nullopt;
}

std::string_view undefined_behaviour_in(std::string_view line) {
  return text_after(line, ": runtime error: ");
}
std::string_view fatal_error_in(std::string_view line) {
  return text_after(text_after(line, "ERROR: "), "Sanitizer: ");
}
bool starts_report(std::string_view line) {
  return !undefined_behaviour_in(line).empty() || !fatal_error_in(line).empty();
}

/// Reads from a report's first line until its stack trace reaches the program, or ends.
template <class Iterator>
Trace read_trace(Iterator line, Iterator end, const SourceFile& source) {
  Trace trace{source.place_in(*line), {}};
  while (trace.place.line == 0 && ++line != end && !trimmed(*line).empty() && !starts_report(*line)) {
    trace.place = source.place_in(*line);
    if (trace.place.line == 0 && contains(*line, library_folder)) trace.library_frame = *line;
    if (contains(*line, "std::terminate") || contains(*line, "__cxa_throw")) trace.has_throw = true;
  }
  return trace;
}

}  // namespace

std::optional<Diagnostic> CheckLog::first_fault() const {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.is_fault()) return diagnostic;
  }
  return std::nullopt;
}

std::optional<Diagnostic> CheckLog::first(DiagnosticKind kind) const {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.kind == kind) return diagnostic;
  }
  return std::nullopt;
}

CheckLog parse_check_log(std::string_view log, std::string_view errors, const SourceFile& source) {
  std::vector<Diagnostic> all;
  const std::vector<std::string_view> lines = split(log, '\n');
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!starts_report(*line)) continue;
    const Trace trace = read_trace(line, lines.end(), source);
    const std::string message(undefined_behaviour_in(*line));
    const std::optional<Diagnostic> found = message.empty()
                                                ? fatal_error(fatal_error_in(*line), trace)
                                                : Diagnostic{undefined_behaviour(message), message};
    if (found) all.push_back({found->kind, found->detail, trace.place});
  }
  for (const std::string_view line : split(errors, '\n')) {
    if (!contains(line, library_folder) || !contains(lower_case(line), "assert")) continue;
    // The message says more than the abort, which is the last report if there is any log.
    Diagnostic assertion = library_assertion(line);
    if (!all.empty() && contains(log, "Sanitizer: ABRT")) {
      assertion.place = all.back().place;
      all.pop_back();
    }
    all.push_back(assertion);
    break;
  }
  return {all};
}

}  // namespace lilypad::app
