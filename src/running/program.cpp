#include "running/program.hpp"

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "building/c_compiler.hpp"
#include "building/languages.hpp"
#include "files/files.hpp"
#include "model/problem.hpp"
#include "running/program_options.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

constexpr const char* work_folder_name = "work";

/// Lets a command run in another folder. The two files that are meant to be there keep their names.
Arguments with_absolute_paths(Arguments command, const FileNames& files) {
  for (std::string& word : command) {
    const std::string plain = name_of(path_of(word).lexically_normal());
    if (word.empty() || plain == files.input || plain == files.output) continue;
    if (&word == command.data() ? is_regular_file(word) : !is_missing(word)) word = absolute_name(word);
  }
  return command;
}

Run wait_for_output(StartedCommand& command) {
  Run run = command.wait();
  if (const std::string& file = command.spec().output_file; !file.empty()) {
    run.left_no_output_file = !is_regular_file(file);
    run.output = run.left_no_output_file ? "" : read_file(file, max_output_bytes);
  }
  return run;
}

}  // namespace

Program::Program(ProgramOptions options) : options_(std::move(options)), build_{options_.command} {
  defer_interruptions();
}

void Program::build(Workload workload, const BeforeCompiling& before_compiling) {
  const Arguments& command = options_.command;
  const bool is_source_file = command.size() == 1 && builder_by_ending(command[0]) != nullptr;
  runs_in_scratch_ = is_source_file || options_.files;
  if (const Builder builder = is_source_file ? builder_needed(command[0]) : nullptr) {
    build_ = builder({command[0], scratch_, workload, [&](const CCompiler& compiler) {
                        build_.c_compiler = compiler;  // It stays known if Ctrl-C ends the build.
                        if (before_compiling) before_compiling(compiler);
                      }});
    if (is_regular_file(build_.command[0]) && !find_program(build_.command[0])) {
      throw std::runtime_error(printable(command[0]) + " was built, but programs may not be executed in " +
                               printable(scratch_.parent_folder()) +
                               ", which may be mounted noexec; set TMPDIR to another folder");
    }
  } else if (runs_in_scratch_) {
    build_.command = with_absolute_paths(command, options_.files.value_or(FileNames()));
  } else if (builder_by_ending(command[0]) != nullptr) {
    build_.command[0] = absolute_name(command[0]);  // This is a script with arguments, and is not on PATH.
  }
}

RunSettings Program::settings_for(const Problem& problem) const {
  return {build_.command, options_.time_limit_for(problem), options_.memory_limit_mebibytes, options_.files,
          runs_in_scratch_ ? work_folder_name : ""};
}

RunSettings Program::settings_in_scratch(const Problem& problem,
                                         const std::optional<FileNames>& files) const {
  RunSettings settings = settings_for(problem);
  if (!runs_in_scratch_)
    settings.command = with_absolute_paths(options_.command, files.value_or(FileNames()));
  settings.files = files;
  settings.folder_name = work_folder_name;
  return settings;
}

Run Program::run(const RunSettings& settings, const std::string& input) const {
  StartedCommand command(prepare(settings, input, ""));
  Run run = wait_for_output(command);
  run.read_named_input = settings.files && was_accessed(command.spec().folder + '/' + settings.files->input);
  return run;
}

std::array<Run, 2> Program::run_both(const std::array<RunSettings, 2>& settings,
                                     const std::string& input) const {
  std::array specs{prepare(settings[0], input, ""), prepare(settings[1], input, "-2")};
  for (ProcessSpec& spec : specs) spec.runs_beside_another = true;
  StartedCommand first(specs[0]);
  StartedCommand second(specs[1]);
  return {wait_for_output(first), wait_for_output(second)};
}

/// Writes the run's files. The suffix keeps them apart from those of a run at the same time.
ProcessSpec Program::prepare(const RunSettings& settings, const std::string& input,
                             const std::string& suffix) const {
  // As on a judge, standard input is a real file, so a program may seek in it, map it, or never read it.
  ProcessSpec spec{settings.command, scratch_.file("input" + suffix), settings.time_limit};
  spec.environment = settings.environment;
  remove_file(spec.input_file);  // Emptying a file instead makes some file systems write it to disk.
  write_file(spec.input_file, settings.files ? "" : input);
  if (!settings.folder_name.empty()) spec.folder = scratch_.fresh_folder(settings.folder_name + suffix);
  if (settings.files) {
    const std::string named_input = spec.folder + '/' + settings.files->input;
    write_file(named_input, input);
    clear_access_time(named_input);
    spec.output_file = spec.folder + '/' + settings.files->output;
  }
  return spec;
}

}  // namespace lilypad::app
