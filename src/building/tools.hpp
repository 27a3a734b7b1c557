/// Finds and runs compilers and interpreters, and reports their errors.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "files/printing.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

inline void report_messages(std::string_view messages) {
  constexpr std::size_t most_lines = 20;
  constexpr std::size_t longest_line = 3 * screen_width;
  const std::vector<std::string_view> lines = split(messages, '\n');
  // Warnings may come first, and the first error often causes the rest.
  auto line = std::find_if(lines.begin(), lines.end(),
                           [](std::string_view text) { return contains(lower_case(text), "error: "); });
  if (lines.size() <= most_lines || line == lines.end()) line = lines.begin();
  for (std::size_t shown = 0; shown < most_lines && line != lines.end(); ++shown, ++line) {
    if (!trimmed(*line).empty()) report(abridged(*line, longest_line));
  }
}

inline Arguments concatenated(std::initializer_list<Arguments> parts) {
  Arguments all;
  for (const Arguments& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

/// Returns the first of these programs that is installed. Otherwise it throws, and says what it was for.
inline std::string first_installed(const std::vector<std::string>& names, const std::string& purpose) {
  for (const std::string& name : names) {
    if (find_program(name)) return name;
  }
  throw std::runtime_error((names.size() == 1 ? "cannot find " : "found none of ") + joined(names, ", ") +
                           ' ' + purpose);
}

/// Writes a file's name so that no tool takes it for an option, or for a file of options.
inline std::string as_operand(const std::string& file) {
  return file[0] == '-' || file[0] == '@' ? "./" + file : file;
}

/// The tool's temporary files go into the scratch folder, so Ctrl-C leaves none behind. Without an input
/// file, its standard input is empty.
inline StartedCommand start_tool(ProcessSpec spec, const ScratchFolder& scratch) {
  if (spec.input_file.empty()) {
    spec.input_file = scratch.file("empty");
    create_file(spec.input_file);
  }
  spec.time_limit = Seconds(120);
  spec.environment = tool_environment(find_program(spec.command[0]).value_or(""), scratch.file(""));
  spec.runs_beside_another = true;
  return StartedCommand(spec);
}

/// Reports a screenful of the compiler's messages, and throws. Any advice is the last line.
[[noreturn]] inline void fail_to_compile(const std::string& source, const Run& run,
                                         const std::string& advice = {}) {
  const std::string messages = run.output + run.errors;
  report_messages(messages);
  if (run.was_killed()) throw std::runtime_error(printable(source) + ": the compiler did not finish");
  const std::string verdict = printable(source) + ": compile error";
  if (messages.find_first_not_of(" \t\r\n") == std::string::npos)
    throw std::runtime_error(verdict + ": the compiler printed no message, and ended with " +
                             run.process.ending());
  if (advice.empty()) throw std::runtime_error(verdict);
  report("lilypad: " + verdict);
  throw std::runtime_error(advice);
}

}  // namespace lilypad::app
