#include "running/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "system/paths.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

using Kind = Diagnostic::Kind;

/// Returns the line of the source that the messages name first, such as "mine.cpp:12: return a[n];".
std::string first_source_line(std::string_view messages, const std::string& source) {
  const std::string name = name_of(path_of(source).filename()) + ':';
  const std::string code = read_file(source);
  const std::vector<std::string_view> lines = split(code, '\n');
  const char* const end = messages.data() + messages.size();
  for (std::size_t place = 0; (place = messages.find(name, place)) != std::string_view::npos; ++place) {
    // The sanitizers have sources too, and asan_new_delete.cpp is not e.cpp.
    if (place > 0 && !contains(" /\\\n", messages.substr(place - 1, 1))) continue;
    std::size_t number = 0;
    std::size_t column = 0;
    const char* const rest = std::from_chars(messages.data() + place + name.size(), end, number).ptr;
    if (number < 1 || number > lines.size()) continue;
    if (rest != end && *rest == ':') std::from_chars(rest + 1, end, column);
    // The fault may be anywhere in the line, so only a line that would fill the screen is cut.
    const std::string text = replaced(trimmed(lines[number - 1]), "\t", " ");
    const std::size_t width = column == 0 ? 20 * screen_width : 4 * screen_width;
    return wrap_sentence(printable(name) + std::to_string(number) + ": " +
                             excerpt_around(text, std::min(column, text.size()), width),
                         4);
  }
  return "";
}

/// Returns what follows the marker in the line, or nothing if the line lacks the marker.
std::optional<std::string_view> text_after(std::string_view line, std::string_view marker) {
  if (!contains(line, marker)) return std::nullopt;
  return trimmed(line.substr(line.find(marker) + marker.size()));
}

std::optional<Diagnostic> undefined_behaviour(std::string_view words) {
  Kind kind = contains(words, "long") ? Kind::arithmetic_in_64_bits : Kind::arithmetic_in_32_bits;
  if (contains(words, "out of bounds") || contains(words, "without returning a value")) kind = Kind::fault;
  if (contains(words, "division by zero")) kind = Kind::division_by_zero;
  // GCC, Clang and the address sanitizer fill unset memory with these bytes.
  for (const char* pattern : {"load of value 254,", "load of value 170,", "load of value 190,"}) {
    if (starts_with(words, pattern))
      return Diagnostic{Kind::unset_variable, std::string(reads_unset_variable) + " (a bool)", ""};
  }
  if (starts_with(words, "load of value")) return std::nullopt;
  return Diagnostic{kind, printable(words), ""};
}

/// Returns nothing for what the checked build's own use of memory may cause, such as a stack overflow.
std::optional<Diagnostic> memory_error(std::string_view words) {
  constexpr std::array<std::pair<const char*, const char*>, 8> meanings{
      {{"-buffer-", "memory outside an array is used"},
       {"container-overflow", "an index is past the end of a container"},
       {"unknown-crash", "memory outside an array is used"},
       {"use-after-", "memory is used after its lifetime has ended"},
       {"double-free", "memory is freed twice"},
       {"negative-size", "a size is negative"},
       {"param-overlap", "memory is copied onto itself"},
       {"SEGV", "an invalid address is used"}}};
  // The addresses that follow differ from run to run.
  const std::string_view name = words.substr(0, std::min(words.find(" on "), words.find(':')));
  for (const auto& [part, meaning] : meanings) {
    if (contains(name, part)) return Diagnostic{Kind::fault, meaning + (" (" + printable(name)) + ')', ""};
  }
  return std::nullopt;
}

/// Reads a failed assertion of libstdc++ or libc++, whose headers are in a folder named c++.
std::optional<Diagnostic> library_assertion(std::string_view line) {
  const std::optional<std::string_view> condition = text_after(line, "ssertion ");
  if (!condition || !contains(line, "/c++/") || !contains(*condition, " failed")) return std::nullopt;
  std::string meaning = "the standard library is misused: " + abridged(*condition, screen_width);
  if (contains(*condition, "size()") || contains(*condition, "out of bounds"))
    meaning = "an index is past the end of a container";
  if (contains(*condition, "empty()")) meaning = "an element is taken from an empty container";
  return Diagnostic{Kind::fault, meaning, ""};
}

std::optional<Diagnostic> diagnostic_in(std::string_view line) {
  if (const auto words = text_after(line, ": runtime error: ")) return undefined_behaviour(*words);
  if (const auto words = text_after(line, "ERROR: AddressSanitizer: ")) return memory_error(*words);
  return library_assertion(line);
}

/// A call such as fill(a[0], a[0] + rows * columns, 0) takes all rows as one array. That breaks the rules of
/// C++ but works everywhere, and the address sanitizer still catches a fill that goes too far.
bool is_fill_across_rows(const Diagnostic& diagnostic) {
  return contains(diagnostic.description, "out of bounds for type") &&
         contains(diagnostic.source_line, "fill(");
}

/// Copying an unset bool is harmless, but a branch on one lets chance decide. No other build could prove
/// that, since compilers take the bytes that fill an unset bool for false.
bool is_branch_on_unset_bool(const Diagnostic& diagnostic) {
  const std::string code = replaced(diagnostic.source_line, " ", "");
  return diagnostic.kind == Kind::unset_variable &&
         (contains(code, "if(") || contains(code, "while(") || contains(code, "?"));
}

/// Returns the text from the start of one of its lines to its end. A stack trace or a note may follow the
/// line.
std::string_view from_line_on(std::string_view text, std::string_view line) {
  return text.substr(static_cast<std::size_t>(line.data() - text.data()));
}

}  // namespace

std::vector<Diagnostic> run_diagnostics(std::string_view errors, const std::string& source) {
  std::vector<Diagnostic> all;
  for (const std::string_view line : split(errors, '\n')) {
    std::optional<Diagnostic> diagnostic = diagnostic_in(line);
    if (!diagnostic) continue;
    diagnostic->source_line = first_source_line(from_line_on(errors, line), source);
    if (is_branch_on_unset_bool(*diagnostic)) diagnostic->kind = Kind::fault;
    if (!is_fill_across_rows(*diagnostic)) all.push_back(std::move(*diagnostic));
  }
  return all;
}

std::vector<Diagnostic> unset_variable_warnings(std::string_view warnings, const std::string& source) {
  const std::string_view option =
      contains(warnings, "[-Wuninitialized]") ? "[-Wuninitialized]" : "-uninitialized]";
  std::vector<Diagnostic> all;
  for (const std::string_view line : split(warnings, '\n')) {
    const std::optional<std::string_view> words = text_after(line, "warning: ");
    if (!words || !ends_with(*words, option)) continue;
    all.push_back({Kind::unset_variable,
                   "the compiler warns that " + printable(words->substr(0, words->rfind(" ["))),
                   first_source_line(from_line_on(warnings, line), source)});
  }
  return all;
}

}  // namespace lilypad::app
