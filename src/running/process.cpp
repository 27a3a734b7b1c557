#include "running/process.hpp"

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>

#include "files/files.hpp"
#include "model/judgement.hpp"
#include "system/paths.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

[[noreturn]] void fail_to_start(const std::string& word, const std::string& cause) {
  throw std::runtime_error("cannot start '" + printable(word) + "': " + cause);
}

/// Says whether a file is text without a #! line, which no system can run.
bool needs_a_compiler_or_interpreter(const std::string& file) try {
  const std::string start = is_regular_file(file) ? read_file(file, 0) : "";
  return !start.empty() && !starts_with(start, "#!") && start.find('\0') == std::string::npos;
} catch (const std::runtime_error&) {
  return false;
}

constexpr const char* source_file_advice =
    "lilypad does not build this kind of file; build it first, or name its interpreter before it";

std::string why_not_found(const std::string& word) {
  if (is_missing(word)) {
    return std::string("No such file or program") +
           (contains(word, " ") ? "; COMMAND runs without a shell, so leave out the quotes around it" : "");
  }
  if (needs_a_compiler_or_interpreter(word)) return source_file_advice;
  if (!path_of(word).has_parent_path() && find_program("./" + word))
    return "for the file in this folder, put ./ before it";
  return std::string("it is not an executable file") +
         (path_of(word).has_parent_path() ? "" : "; once it is, put ./ before it");
}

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

}  // namespace

std::string Run::exit_cause() const {
  return process.kind == ProcessResult::Kind::crashed ? process.crash
                                                      : "exit status " + std::to_string(process.status);
}

Run run_command(const ProcessSpec& spec, const std::string& output_file,
                const std::function<void()>& meanwhile) {
  defer_interruptions();
  const std::string& word = spec.command.front();
  const std::optional<std::string> program = find_program(word);
  if (!program) fail_to_start(word, why_not_found(word));
  Run run;
  const auto watcher = [&](std::string_view output, std::string_view errors) {
    if (!run.exceeded_output_limit) run.output += output;
    keep_both_ends(run.errors, errors);
    if (run.output.size() > max_output_bytes || is_too_long(output_file)) run.exceeded_output_limit = true;
    return !run.exceeded_output_limit;
  };
  try {
    const auto process = start_process(spec.folder.empty() ? *program : absolute_name(*program), spec);
    if (meanwhile) meanwhile();
    run.process = process->wait(watcher);
  } catch (const std::system_error& error) {
    fail_to_start(
        word, error_text(error.code()) +
                  (needs_a_compiler_or_interpreter(*program) ? std::string("; ") + source_file_advice : ""));
  }
  if (was_interrupted()) throw Interrupted();
  return run;
}

}  // namespace lilypad::app
