/// Someone's solution, made ready and run as a judge would run it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/folders.hpp"
#include "running/building.hpp"
#include "running/process.hpp"

namespace lilypad::app {

/// What the command line says about it.
struct Contestant {
  std::vector<std::string> command;
  Seconds time_limit{2};
  std::optional<std::string> files = {};  // It reads NAME.in and writes NAME.out.
};

class Program {
 public:
  /// Builds it, if the command is one source file.
  explicit Program(Contestant contestant);

  const Contestant& contestant() const { return contestant_; }

  /// With `files`, the run's output is what is in NAME.out, and its standard output is dropped.
  Run run(const std::string& input, Seconds time_limit) const { return run(command_, input, time_limit); }

  /// With `files`, whether the last run left no NAME.out.
  bool left_no_output_file() const;

  /// What the sanitizers object to on this input. Empty if nothing, or if we cannot build it with them.
  std::string sanitizer_findings(const std::string& input);

 private:
  Run run(const std::vector<std::string>& command, const std::string& input, Seconds time_limit) const;
  std::string work_file(const char* ending) const;

  Contestant contestant_;
  ScratchFolder scratch_;
  std::optional<Language> language_;
  std::vector<std::string> command_;
  std::optional<std::vector<std::string>> sanitized_command_;  // Built when first needed.
};

}  // namespace lilypad::app
