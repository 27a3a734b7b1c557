#include "sanitizing/sanitizer_log.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/ascii.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {
namespace {

/// Says whether a line of a message or a stack trace names a header of the C++ library. A person's own folder
/// may be called c++ too, and even lie in one called include.
bool names_library_header(std::string_view line, const SourceFile& source) {
  // Gentoo has a folder such as g++-v13 in place of c++/13.
  const std::size_t folder = std::min(line.find("/include/c++/"), line.find("/include/g++-v"));
  return folder != std::string_view::npos &&
         source.line_in(line.substr(folder, line.find(": ", folder) - folder)) == 0;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) { return contains(text, part); });
}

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
  return contains(message, "not a valid value") ? DiagnosticKind::invalid_bool : DiagnosticKind::overflow;
}

/// Takes the library's message, or else a frame of the stack trace.
Diagnostic library_assertion(std::string_view text) {
  if (contains_any(text, {"empty", "::front", "::back(", "::back[", "::top", "::pop"}))
    return {DiagnosticKind::empty_container};
  if (contains_any(text, {"size()", "out of bounds", "::operator[]"}))
    return {DiagnosticKind::container_index};
  return {DiagnosticKind::library_misuse, std::string(text_after(text, "ssertion "))};
}

/// This is what a report's stack trace shows, down to the first line of the program.
struct Trace {
  std::size_t line = 0;
  std::vector<std::string_view> library_frames;  // The function that the program called comes last.
  bool has_throw = false;
};

/// Returns nothing for what the checked build's own use of memory may cause, such as a stack overflow.
std::optional<Diagnostic> fatal_error(std::string_view report, const Trace& trace) {
  const std::string name(report.substr(0, std::min(report.find(" on "), report.find(':'))));
  if (contains(name, "-buffer-") || name == "unknown-crash")
    return Diagnostic{DiagnosticKind::outside_array, name};
  if (name == "container-overflow") return Diagnostic{DiagnosticKind::container_index, name};
  if (contains_any(name, {"use-after-", "double-free", "negative-size", "param-overlap"}) ||
      (name == "SEGV" && trace.line != 0))
    return Diagnostic{DiagnosticKind::memory_misuse, name};
  const bool stopped_itself = name == "ABRT" || name == "ILL" || name == "TRAP";
  if (stopped_itself && !trace.library_frames.empty() && !trace.has_throw) {
    // A frame may lack its function's name, so the outermost one that tells the kind of fault counts.
    const auto tells_kind = [](std::string_view frame) {
      return library_assertion(frame).kind != DiagnosticKind::library_misuse;
    };
    const auto frame = std::find_if(trace.library_frames.rbegin(), trace.library_frames.rend(), tells_kind);
    return library_assertion(frame == trace.library_frames.rend() ? trace.library_frames.front() : *frame);
  }
  if (name == "SEGV" || stopped_itself) return Diagnostic{DiagnosticKind::other_crash, name};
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
  Trace trace{source.line_in(*line), {}};
  while (trace.line == 0 && ++line != end && !trimmed(*line).empty() && !starts_report(*line)) {
    trace.line = source.line_in(*line);
    if (trace.line == 0 && names_library_header(*line, source)) trace.library_frames.push_back(*line);
    if (contains(*line, "std::terminate") || contains(*line, "__cxa_throw")) trace.has_throw = true;
  }
  return trace;
}

}  // namespace

std::optional<Diagnostic> SanitizerLog::first_fault() const {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.is_fault()) return diagnostic;
  }
  return std::nullopt;
}

std::optional<Diagnostic> SanitizerLog::first(DiagnosticKind kind) const {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.kind == kind) return diagnostic;
  }
  return std::nullopt;
}

SanitizerLog parse_sanitizer_log(std::string_view log, std::string_view errors, const SourceFile& source) {
  std::vector<Diagnostic> all;
  const std::vector<std::string_view> lines = split(log, '\n');
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!starts_report(*line)) continue;
    const Trace trace = read_trace(line, lines.end(), source);
    const std::string message(undefined_behaviour_in(*line));
    const std::optional<Diagnostic> found = message.empty()
                                                ? fatal_error(fatal_error_in(*line), trace)
                                                : Diagnostic{undefined_behaviour(message), message};
    if (found) all.push_back({found->kind, found->detail, trace.line});
  }
  for (const std::string_view line : split(errors, '\n')) {
    if (!names_library_header(line, source) || !contains(lower_case(line), "assert")) continue;
    // The message says more than the abort, which is the last report if there is any log.
    Diagnostic assertion = library_assertion(line);
    if (!all.empty() && contains(log, "Sanitizer: ABRT")) {
      assertion.line = all.back().line;
      all.pop_back();
    }
    all.push_back(assertion);
    break;
  }
  return {all};
}

}  // namespace lilypad::app
