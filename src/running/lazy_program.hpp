/// The COMMAND of `test`, which may be left out, and is built only if there is something to run it on.
#pragma once

#include <optional>
#include <utility>

#include "building/languages.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"

namespace lilypad::app {

class LazyProgram {
 public:
  explicit LazyProgram(ProgramOptions options) : options_(std::move(options)) {}

  bool is_given() const { return !options_.command.empty(); }
  const ProgramOptions& options() const { return options_; }

  /// A COMMAND must have been given. The first call builds it, and throws if that fails.
  const Program& built() {
    if (!program_) program_.emplace(options_).build(Workload::few_runs);
    return *program_;
  }

 private:
  ProgramOptions options_;
  std::optional<Program> program_;
};

}  // namespace lilypad::app
