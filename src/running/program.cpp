#include "running/program.hpp"

#include "io/files.hpp"
#include "io/paths.hpp"
#include "model/judgement.hpp"
#include "running/findings.hpp"

namespace lilypad::app {
namespace {

constexpr const char* work_folder = "work";

/// For a run in another folder. The two files that are meant to be there keep their names.
void make_absolute(std::vector<std::string>& command, const std::string& files) {
  for (std::string& word : command) {
    const std::string plain = name_of(path_of(word).lexically_normal());
    if (word.empty() || plain == files + ".in" || plain == files + ".out") continue;
    if (&word == command.data() ? is_regular_file(word) : !is_missing(word)) word = absolute_name(word);
  }
}

}  // namespace

Program::Program(Contestant contestant) : contestant_(std::move(contestant)), command_(contestant_.command) {
  defer_interruptions();
  if (command_.size() == 1) language_ = language_of(command_[0]);
  if (language_) command_ = command_for(contestant_.command[0], *language_, scratch_);
  if (contestant_.files) make_absolute(command_, *contestant_.files);
}

Run Program::run(const std::vector<std::string>& command, const std::string& input,
                 Seconds time_limit) const {
  // A real file, as on a judge: a program may seek in it, map it, or never read it.
  const std::string standard_input = scratch_.file("input");
  remove_file(standard_input);  // Emptying a file instead makes some file systems write it to disk.
  write_file(standard_input, contestant_.files ? "" : input);
  if (!contestant_.files) return run_command({command, standard_input, time_limit});

  const std::string folder = scratch_.fresh_folder(work_folder);
  write_file(work_file(".in"), input);
  Run run = run_command({command, standard_input, time_limit, folder}, work_file(".out"));
  run.output = left_no_output_file() ? "" : read_file(work_file(".out"), max_output_bytes);
  return run;
}

bool Program::left_no_output_file() const { return contestant_.files && !is_regular_file(work_file(".out")); }

std::string Program::work_file(const char* ending) const {
  return scratch_.file(work_folder + ('/' + *contestant_.files) + ending);
}

std::string Program::sanitizer_findings(const std::string& input) {
  if (!language_ || language_ == Language::python) return "";
  const std::string& source = contestant_.command[0];
  if (!sanitized_command_) sanitized_command_ = sanitized_command_for(source, *language_, scratch_);
  if (sanitized_command_->empty()) return "";
  // This build is slower, and writing a report takes a while.
  return findings_in(run(*sanitized_command_, input, 2 * contestant_.time_limit + Seconds(2)).errors, source);
}

}  // namespace lilypad::app
