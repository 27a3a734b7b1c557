#include "running/findings.hpp"

#include <charconv>

#include "io/ascii.hpp"
#include "io/escaping.hpp"
#include "io/files.hpp"
#include "io/paths.hpp"
#include "io/screen.hpp"

namespace lilypad::app {
namespace {

/// The line of the source that a report names first, such as "mine.cpp:12: return a[n];".
std::string first_source_line(std::string_view report, const std::string& source) {
  const std::string name = name_of(path_of(source).filename()) + ':';
  const std::string code = read_file(source);
  const std::vector<std::string_view> lines = split(code, '\n');
  for (std::size_t place = 0; (place = report.find(name, place)) != std::string_view::npos; ++place) {
    // The sanitizers have sources too, and asan_new_delete.cpp is not e.cpp.
    if (place > 0 && std::string_view(" /\\").find(report[place - 1]) == std::string_view::npos) continue;
    std::size_t number = 0;
    std::from_chars(report.data() + place + name.size(), report.data() + report.size(), number);
    if (number < 1 || number > lines.size()) continue;
    return "    " +
           abridged(name + std::to_string(number) + ": " + std::string(trimmed(lines[number - 1])),
                    screen_width - 4) +
           '\n';
  }
  return "";
}

/// The words after the marker, up to the addresses, which differ from run to run.
std::string finding(std::string_view errors, std::string_view marker, const std::string& sanitizer,
                    const std::string& source) {
  const std::size_t place = errors.find(marker);
  if (place == std::string_view::npos) return "";
  std::string_view words = errors.substr(place + marker.size());
  for (const std::string_view end : {"\n", " on address", " on unknown address", " on 0x"})
    words = words.substr(0, words.find(end));
  // A place may stand before the marker, on its line.
  return folded(sanitizer + " sanitizer: " + printable(words), 2) +
         first_source_line(errors.substr(errors.rfind('\n', place) + 1), source);
}

}  // namespace

std::string findings_in(std::string_view errors, const std::string& source) {
  return finding(errors, ": runtime error: ", "undefined-behaviour", source) +
         finding(errors, "ERROR: AddressSanitizer: ", "address", source);
}

}  // namespace lilypad::app
