/// Runs a command and collects what it writes. Solutions and compilers both run through here.
#pragma once

#include <exception>
#include <memory>
#include <stdexcept>
#include <string>

#include "system/system.hpp"

namespace lilypad::app {

/// Ctrl-C throws this, so that scratch folders are removed on the way out.
class Interrupted : public std::exception {};

class StartError : public std::runtime_error {
 public:
  StartError(const std::string& program, const std::string& cause)
      : std::runtime_error("cannot start '" + program + "': " + cause) {}
};

struct Run {
  ProcessResult process;
  std::string output;
  std::string errors;  // If there were very many, this holds only their start and their end.
  bool exceeded_output_limit = false;
  bool left_no_output_file = false;

  bool succeeded() const { return process.kind == ProcessResult::Kind::exited && process.status == 0; }
  bool was_killed() const { return process.kind == ProcessResult::Kind::killed; }
  bool ended_like(const Run& other) const {
    return process.kind == other.process.kind && process.status == other.process.status;
  }
  bool has_outcome_of(const Run& other) const { return ended_like(other) && output == other.output; }
};

/// A command that runs until it is waited for or destroyed. Both steps may throw StartError.
class StartedCommand {
 public:
  explicit StartedCommand(ProcessSpec spec);

  const ProcessSpec& spec() const { return spec_; }

  /// Call this once. It throws Interrupted after Ctrl-C.
  Run wait();

 private:
  ProcessSpec spec_;
  std::unique_ptr<Process> process_;
};

}  // namespace lilypad::app
