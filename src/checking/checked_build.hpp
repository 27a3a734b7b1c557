/// Builds a C or C++ program with run-time checks, which catch faults that an ordinary build may survive.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "building/c_compiler.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {

/// A build has the first of these that works.
enum class Checks {
  static_sanitizers,  // GCC's two sanitizers share a log only if they are linked statically.
  sanitizers,
  traps,  // These need no runtime library, which MinGW lacks, and name no line.
  none,
};

/// This is what an unset variable holds. A bool that holds the pattern is false where its loads are checked,
/// so `true_bools` is the pattern in an optimised build without that check, where it is true.
enum class Fill { pattern, zero, true_bools };

/// Stack traces that name their source lines take far longer to make.
enum class StackTraces { addresses, source_lines };

class CheckedBuild {
 public:
  /// Starts compiling with the pattern.
  explicit CheckedBuild(CCompiler compiler);

  /// Builds the executable, the first time that it is asked for. Returns nothing if that is not possible.
  std::optional<std::string> executable(Fill fill);

  /// Says whether an empty program with these checks runs. The sanitizers' does not under `ulimit -v`.
  bool can_start();

  /// Goes on to the next kind of checks.
  void fall_back();

  Checks checks() const { return checks_; }
  bool is_clang() const { return macros_.count("__clang__") != 0; }
  bool is_cpp() const { return compiler_.language() == CLanguage::cpp; }
  bool fills_variables() const { return fills_variables_; }
  const SourceFile& source() const { return compiler_.source_file(); }

 private:
  Arguments fill_options(Fill fill) const;
  std::string file_for(Fill fill) const;
  Arguments all_options(Fill fill) const;
  StartedCommand start_compiler(Fill fill) const;

  CCompiler compiler_;
  Macros macros_;
  bool fills_variables_;
  Checks checks_{};
  std::optional<StartedCommand> first_compile_;
  std::map<Fill, bool> is_built_;
  bool has_started_ = false;
};

/// Returns the variables that a checked build runs with. Its reports go to files whose names start with
/// `log`.
Environment checked_environment(const std::string& log, Fill fill, StackTraces traces);

}  // namespace lilypad::app
