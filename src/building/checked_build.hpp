/// Builds a C or C++ program with run-time checks, which catch faults that an ordinary build may survive.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "building/c_compiler.hpp"
#include "system/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {

/// Without the sanitizers' runtime library, as with MinGW, a failed check is a trap, which names no line.
enum class Checks { sanitizers, traps };

struct CheckedBuild {
  std::string executable;
  std::string source_text;  // The file itself may be edited while the cases run.
  Checks checks;
  Arguments command_for_user;  // This makes a build with the same checks. It is empty if that needs lilypad.
};

/// A checked build whose compiler is running.
class StartedCheckedBuild {
 public:
  explicit StartedCheckedBuild(CCompiler compiler);

  /// Falls back on traps if the sanitizers cannot be linked or started. Returns nothing if that fails too.
  std::optional<CheckedBuild> wait();

 private:
  Arguments fault_checks() const;
  StartedCommand start_compiler() const;
  bool can_start() const;

  CCompiler compiler_;
  std::string executable_;
  std::string source_text_;
  Macros macros_;
  Checks checks_;
  StartedCommand compiling_;
};

/// In a checked run, every byte of fresh stack and heap holds one of these. Only `one` makes a valid true of
/// a bool, and only `negative` gives integers and doubles below zero.
enum class Fill : std::uint8_t { zero = 0, one = 1, negative = 0xFE };

/// Stack traces that name their source lines take far longer to make.
enum class StackTraces { addresses, source_lines };

/// Returns the variables that a checked build runs with. It appends its reports to the file `log`.
Environment checked_environment(const std::string& log, Fill fill, StackTraces traces);

}  // namespace lilypad::app
