#include "running/process.hpp"

#include <system_error>

#include "io/escaping.hpp"
#include "io/files.hpp"
#include "io/paths.hpp"
#include "model/judgement.hpp"

namespace lilypad::app {
namespace {

[[noreturn]] void fail_to_start(const std::string& word, const std::string& cause) {
  throw std::runtime_error("cannot start '" + printable(word) + "': " + cause);
}

std::string why_not_found(const std::string& word) {
  if (is_missing(word)) {
    const bool spaced = word.find(' ') != std::string::npos;
    return std::string("No such file or program") +
           (spaced ? "; COMMAND runs without a shell, so leave out the quotes around it" : "");
  }
  if (!path_of(word).has_parent_path() && find_program("./" + word))
    return "for the file in this folder, put ./ before it";
  return std::string("it is not an executable file") +
         (path_of(word).has_parent_path() ? "" : "; once it is, put ./ before it");
}

/// Debug prints come first, and what explains a crash comes last.
void keep_both_ends(std::string& errors, std::string_view more) {
  constexpr std::size_t each_end = 32768;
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
    fail_to_start(word, error_text(error.code()));
  }
  if (was_interrupted()) throw Interrupted();
  return run;
}

}  // namespace lilypad::app
