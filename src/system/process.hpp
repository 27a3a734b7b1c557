/// Runs a command and collects what it writes. Solutions and compilers both run through here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "system/commands.hpp"
#include "system/units.hpp"

namespace lilypad::app {

constexpr std::size_t most_processes_at_once = 4;

struct ProcessSpec {
  Arguments command;
  std::string input_file = {};
  Seconds time_limit{};
  std::string folder = {};           // If this is empty, it runs in the current folder.
  Environment environment = {};      // These variables are added to lilypad's own.
  std::string output_file = {};      // This counts against the limit on output, as standard output does.
  bool runs_beside_another = false;  // This must be set if another process starts before this one ends.
};

struct ProcessResult {
  enum class Kind { exited, crashed, killed };  // `killed` means that lilypad ended it.

  Kind kind = Kind::exited;
  std::int64_t status = 0;      // This is the exit status, or the number of the crash.
  std::string crash;            // An example is "signal 11 (Segmentation fault)".
  bool hit_a_trap = false;      // The crash is of the kind that a compiler's run-time check causes.
  bool moved_in_input = false;  // Its standard input is no longer at the start of the file.
  /// It is certain that it read none of that file, even by opening /dev/stdin or by mapping it.
  bool left_input_unread = false;
  Seconds time{};               // This is wall-clock time, less any time for which lilypad was suspended.
  std::size_t peak_memory = 0;  // This is the most resident memory of any one of its processes, in bytes.
  /// A POSIX process starts as a copy of lilypad, and that copy's memory hides any smaller peak.
  bool peak_memory_is_upper_bound = false;

  /// Returns words such as "exit status 1" or "signal 11 (Segmentation fault)".
  std::string ending() const {
    return kind == Kind::crashed ? crash : "exit status " + std::to_string(status);
  }
};

/// Gets what a process has written since the last call, and says whether the process may go on.
using Watcher = std::function<bool(std::string_view output, std::string_view errors)>;

/// A running program. It and the processes that it starts end with this object, or if lilypad is killed.
class Process {
 public:
  virtual ~Process() = default;

  /// Waits until it exits, passes its time limit or is refused by the watcher, which is called many times a
  /// second. Throws std::system_error if the program could not be started.
  virtual ProcessResult wait(const Watcher& watcher) = 0;
};

/// Starts a program without a shell. `program` is the path from `find_program`, which must be absolute if the
/// process gets another folder. Throws std::system_error on failure.
std::unique_ptr<Process> start_process(const std::string& program, const ProcessSpec& spec);

/// After this call, Ctrl-C and similar signals end the running programs and set `was_interrupted`, and
/// lilypad lives on to clean up. Ctrl-Z suspends those programs along with lilypad.
void defer_interruptions();
bool was_interrupted();

/// Ends this process as the interruption would have.
[[noreturn]] void end_as_interrupted();

/// Ctrl-C throws this, so that scratch folders are removed on the way out.
class Interrupted : public std::exception {};

struct Run {
  ProcessResult process;
  std::string output;
  std::string errors;  // If there were very many, this holds only their start and their end.
  bool exceeded_output_limit = false;
  // These two are about the files of --files.
  bool left_no_output_file = false;
  bool read_named_input = false;  // If this is false, it may have read that file all the same.

  bool succeeded() const { return process.kind == ProcessResult::Kind::exited && process.status == 0; }
  bool was_killed() const { return process.kind == ProcessResult::Kind::killed; }
  bool ended_like(const Run& other) const {
    return process.kind == other.process.kind && process.status == other.process.status;
  }
  bool has_outcome_of(const Run& other) const { return ended_like(other) && output == other.output; }
};

/// A command that runs until it is waited for or destroyed. Both steps throw if it cannot be started.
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
