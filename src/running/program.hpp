/// Someone's solution, built if need be and run as a judge would run it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "files/folders.hpp"
#include "model/problem.hpp"
#include "running/checked_build.hpp"
#include "running/languages.hpp"
#include "running/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {

constexpr std::size_t max_file_name_length = 64;
constexpr const char* file_name_characters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-.";

/// Says whether a name is safe both in a path and in a string literal of a bundle.
bool is_plain_file_name(const std::string& name);

/// The files that a solution uses in place of standard input and output.
struct FileNames {
  std::string input;
  std::string output;

  /// Returns the value of --files that names them: NAME for NAME.in and NAME.out, or else both names.
  std::string as_option() const;
};

/// What the command line says about the solution.
struct ProgramOptions {
  Arguments command;
  std::optional<Seconds> time_limit = {};
  std::optional<std::size_t> memory_limit_mebibytes = {};
  std::optional<FileNames> files = {};

  /// Without --time-limit, a run may take the judge's limit, but no less than `least_default_time_limit`.
  Seconds time_limit_for(const Problem& problem) const;
};

constexpr Seconds least_default_time_limit{2};

struct RunSettings {
  Arguments command;
  Seconds time_limit{};
  std::optional<std::size_t> memory_limit_mebibytes;
  std::optional<FileNames> files;
  Environment environment;
};

class Program {
 public:
  /// Builds the solution, if the command is one source file.
  Program(ProgramOptions options, Workload workload);

  const ProgramOptions& options() const { return options_; }
  bool was_built_from_source() const { return was_built_from_source_; }

  /// Returns null unless the solution is a C or C++ source file.
  CheckedBuild* checked_build() const { return build_.checked.get(); }

  /// Returns the settings that the user asked for.
  RunSettings settings_for(const Problem& problem) const;

  /// With `files`, the run's output is the text of the output file, and its standard output is dropped.
  /// `meanwhile` is called while the program runs, and may run it once more.
  Run run(const RunSettings& settings, const std::string& input,
          const std::function<void()>& meanwhile = {}) const;

 private:
  ProgramOptions options_;
  ScratchFolder scratch_;
  Build build_;
  bool was_built_from_source_ = false;
};

}  // namespace lilypad::app
