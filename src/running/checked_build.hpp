/// Builds a C or C++ program with run-time checks, which catch faults that an ordinary build may survive.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "files/folders.hpp"
#include "running/c_compiler.hpp"
#include "system/system.hpp"

namespace lilypad::app {

/// Each executable is built when it is first asked for. Its path is empty if it cannot be built.
class CheckedBuild {
 public:
  CheckedBuild(CCompiler compiler, std::string source, const ScratchFolder& scratch)
      : compiler_(std::move(compiler)), source_(std::move(source)), scratch_(scratch) {}

  const std::string& source() const { return source_; }

  /// In this executable, a variable that has not been set holds a fixed pattern of bytes.
  const std::string& executable();

  /// This one is the same, except that such a variable holds zero.
  const std::string& zeroed_executable();

  /// Without the sanitizers' runtime library, a failed check is a trap, which prints nothing.
  bool uses_traps() const { return uses_traps_; }

  /// Returns the optimiser's warnings about the source. They are known once `zeroed_executable` is built.
  const std::string& warnings() const { return warnings_; }

  /// Returns a command with which the user can make such a build, or nothing if it needs lilypad.
  Arguments command_for_user() const;

 private:
  bool choose_checks();
  Arguments first_accepted(const std::vector<Arguments>& choices) const;
  std::string build(const std::string& source, const Arguments& options, const std::string& name) const;

  CCompiler compiler_;
  std::string source_;
  const ScratchFolder& scratch_;
  Arguments checks_;  // A program that fails one of these is wrong.
  Arguments unset_pattern_;
  bool uses_traps_ = false;
  std::optional<std::string> executable_;
  std::optional<std::string> zeroed_executable_;
  std::string warnings_;
};

/// Returns the variables that a checked build runs with. `more_options` override the sanitizers' defaults.
Environment sanitizer_environment(const std::string& more_options = {});

}  // namespace lilypad::app
