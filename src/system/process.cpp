#include "system/process.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/program_files.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"

namespace lilypad::app {
namespace {

/// Debug prints come first, and what explains a crash comes last.
void keep_both_ends(std::string& errors, std::string_view more) {
  constexpr std::size_t each_end = mebibyte;
  constexpr std::string_view gap = "\n...\n";
  errors += more;
  if (errors.size() > 3 * each_end) errors.replace(each_end, errors.size() - 2 * each_end, gap);
}

bool is_too_long(const std::string& file) {
  std::error_code unknown;
  return !file.empty() && std::filesystem::file_size(path_of(file), unknown) > max_output_bytes && !unknown;
}

/// Returns the program that a #! line names, or an empty string if the line is empty.
std::string interpreter_in(const std::string& line) {
  const std::size_t first = std::min(line.find_first_not_of(" \t", 2), line.size());
  return line.substr(first, line.find_first_of(" \t", first) - first);
}

/// The system's error for a script is really about its interpreter, which it does not name.
[[noreturn]] void fail_to_start(const ProcessSpec& spec, const std::string& cause) {
  const std::string line = script_line_of(find_program(spec.command[0]).value_or(""));
  const std::string interpreter = interpreter_in(line);
  const std::string opening = "cannot start '" + spec.command[0] + "': ";
  if (interpreter.empty() || find_program(absolute_name(interpreter))) {
    throw std::runtime_error(
        opening + cause +
        "; the first word must be an executable or an interpreter, as in ./mine or python3 mine.py");
  }
  throw std::runtime_error(opening + "its #! line names the interpreter '" + interpreter + "': " + cause +
                           (line.back() == '\r'
                                ? "; save the script with LF line ends"
                                : "; correct that line, or name an interpreter before the script"));
}

}  // namespace

StartedCommand::StartedCommand(ProcessSpec spec) : spec_(std::move(spec)) {
  defer_interruptions();
  const std::optional<std::string> program = find_program(spec_.command[0]);
  if (!program)
    fail_to_start(spec_, why_not_executable(spec_.command[0]).value_or("No such file or program"));
  try {
    process_ = start_process(spec_.folder.empty() ? *program : absolute_name(*program), spec_);
  } catch (const std::system_error& error) {
    fail_to_start(spec_, error_text(error.code()));
  }
}

Run StartedCommand::wait() try {
  Run run;
  run.process = std::exchange(process_, nullptr)->wait([&](std::string_view output, std::string_view errors) {
    if (!run.exceeded_output_limit) run.output += output;
    keep_both_ends(run.errors, errors);
    if (run.output.size() > max_output_bytes || is_too_long(spec_.output_file))
      run.exceeded_output_limit = true;
    return !run.exceeded_output_limit;
  });
  if (was_interrupted()) throw Interrupted();
  return run;
} catch (const std::system_error& error) {
  fail_to_start(spec_, error_text(error.code()));
}

}  // namespace lilypad::app
