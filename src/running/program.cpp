#include "running/program.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include "files/files.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/languages.hpp"
#include "running/process.hpp"
#include "system/paths.hpp"
#include "system/system.hpp"

namespace lilypad::app {
namespace {

/// Lets a command run in another folder. The two files that are meant to be there keep their names.
Arguments with_absolute_paths(Arguments command, const FileNames& files) {
  for (std::string& word : command) {
    const std::string plain = name_of(path_of(word).lexically_normal());
    if (word.empty() || plain == files.input || plain == files.output) continue;
    if (&word == command.data() ? is_regular_file(word) : !is_missing(word)) word = absolute_name(word);
  }
  return command;
}

}  // namespace

bool is_plain_file_name(const std::string& name) {
  return !name.empty() && name.size() <= max_file_name_length && name[0] != '.' && name[0] != '-' &&
         name.find_first_not_of(file_name_characters) == std::string::npos;
}

std::string FileNames::as_option() const {
  const std::string stem = input.substr(0, input.rfind('.'));
  return input == stem + ".in" && output == stem + ".out" ? stem : input + ',' + output;
}

Seconds ProgramOptions::time_limit_for(const Problem& problem) const {
  return time_limit.value_or(
      std::max(least_default_time_limit, problem.limits ? problem.limits->time : Seconds(0)));
}

Program::Program(ProgramOptions options, Workload workload)
    : options_(std::move(options)), build_{options_.command} {
  defer_interruptions();
  const Language* const language = options_.command.size() == 1 ? language_of(options_.command[0]) : nullptr;
  was_built_from_source_ = language != nullptr;
  if (was_built_from_source_) build_ = language->build({options_.command[0], scratch_, workload});
}

RunSettings Program::settings_for(const Problem& problem) const {
  return {
      build_.command, options_.time_limit_for(problem), options_.memory_limit_mebibytes, options_.files, {}};
}

Run Program::run(const RunSettings& settings, const std::string& input,
                 const std::function<void()>& meanwhile) const {
  const std::string suffix = meanwhile ? "-2" : "";  // Two runs at once must not share their files.
  // As on a judge, standard input is a real file, so a program may seek in it, map it, or never read it.
  ProcessSpec spec{settings.command, scratch_.file("input" + suffix), settings.time_limit, "",
                   settings.environment};
  spec.runs_beside_another = meanwhile != nullptr;
  remove_file(spec.input_file);  // Emptying a file instead makes some file systems write it to disk.
  write_file(spec.input_file, settings.files ? "" : input);
  if (!settings.files) return run_command(spec, {}, meanwhile);

  if (!was_built_from_source_) spec.command = with_absolute_paths(spec.command, *settings.files);
  spec.folder = scratch_.fresh_folder("work" + suffix);
  write_file(spec.folder + '/' + settings.files->input, input);
  const std::string output_file = spec.folder + '/' + settings.files->output;
  Run run = run_command(spec, output_file, meanwhile);
  run.left_no_output_file = !is_regular_file(output_file);
  run.output = run.left_no_output_file ? "" : read_file(output_file, max_output_bytes);
  return run;
}

}  // namespace lilypad::app
