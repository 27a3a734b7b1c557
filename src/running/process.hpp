/// Runs a command and collects what it writes. Solutions and compilers both run through here.
#pragma once

#include <exception>
#include <functional>
#include <string>

#include "system/system.hpp"

namespace lilypad::app {

/// Ctrl-C throws this, so that scratch folders are removed on the way out.
class Interrupted : public std::exception {};

struct Run {
  ProcessResult process;
  std::string output;
  std::string errors;  // If there were very many, this holds only their start and their end.
  bool exceeded_output_limit = false;
  bool left_no_output_file = false;

  bool succeeded() const { return process.kind == ProcessResult::Kind::exited && process.status == 0; }
  bool was_killed() const { return process.kind == ProcessResult::Kind::killed; }

  /// Returns words such as "exit status 1" or "signal 11 (Segmentation fault)".
  std::string exit_cause() const;
};

/// Any `output_file` counts against the limit on output too. `meanwhile` is called once the command has
/// started. Throws Interrupted, or std::runtime_error with advice if the command cannot be started.
Run run_command(const ProcessSpec& spec, const std::string& output_file = {},
                const std::function<void()>& meanwhile = {});

}  // namespace lilypad::app
