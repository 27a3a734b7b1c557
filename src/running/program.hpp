/// Someone's solution, built if need be and run as a judge would run it.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "building/c_compiler.hpp"
#include "building/languages.hpp"
#include "files/folders.hpp"
#include "model/problem.hpp"
#include "running/program_options.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"

namespace lilypad::app {

struct RunSettings {
  Arguments command;
  Seconds time_limit{};
  std::optional<std::size_t> memory_limit_mebibytes = {};
  /// With these, the run's output is the text of the output file, and its standard output is dropped.
  std::optional<FileNames> files = {};
  /// If this is set, it runs in an empty scratch folder of this name, and not in the current folder.
  std::string folder_name = {};
  Environment environment = {};
};

class Program {
 public:
  explicit Program(ProgramOptions options);

  /// Builds the solution, if the command is one source file. This comes before any run. It throws if the
  /// source does not compile, or if what was built may not be executed.
  void build(Workload workload, const BeforeCompiling& before_compiling = {});

  const ProgramOptions& options() const { return options_; }
  const ScratchFolder& scratch() const { return scratch_; }

  /// Returns nothing unless the solution is a C or C++ source file.
  const std::optional<CCompiler>& c_compiler() const { return build_.c_compiler; }
  const std::string& compiler_warnings() const { return build_.warnings; }

  /// Returns the settings that the user asked for.
  RunSettings settings_for(const Problem& problem) const;

  /// Returns those settings, but for a run in a scratch folder, with these files or with none.
  RunSettings settings_in_scratch(const Problem& problem, const std::optional<FileNames>& files) const;

  /// Throws, with advice, if the program cannot be started.
  Run run(const RunSettings& settings, const std::string& input) const;

  /// Makes two runs on one input at the same time. Their times mean little.
  std::array<Run, 2> run_both(const std::array<RunSettings, 2>& settings, const std::string& input) const;

 private:
  ProcessSpec prepare(const RunSettings& settings, const std::string& input, const std::string& suffix) const;

  ProgramOptions options_;
  ScratchFolder scratch_;
  Build build_;
  bool runs_in_scratch_ = false;  // A source file does, as on a judge, and so does any command with --files.
};

}  // namespace lilypad::app
