/// Builds a C or C++ program with run-time checks, which catch faults that an ordinary build may survive.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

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
};

/// This is what unset memory holds.
enum class Fill {
  pattern,  // This is a negative number, which spoils a minimum that starts unset.
  /// This is the pattern's build, with a positive number on the heap, which spoils a maximum. No compiler has
  /// such a fill for variables.
  positive_heap,
  zero,
  /// A bool that holds the pattern is false where its loads are checked. So this is the pattern in an
  /// optimised build without that check, where it is true.
  true_bools,
};

/// Stack traces that name their source lines take far longer to make.
enum class StackTraces { addresses, source_lines };

class CheckedBuild {
 public:
  /// Starts compiling with the pattern.
  explicit CheckedBuild(CCompiler compiler);

  /// Waits for the compiler, and compiles again with fewer checks until the source builds. Returns false if
  /// it has given up, and then only the next two functions may be used.
  bool finish_building();

  bool has_given_up() const { return has_given_up_; }

  /// Returns a clause with the compiler's own words.
  const std::string& why_impossible() const { return latest_error_; }

  /// Builds the executable, the first time that it is asked for. Returns nothing if that is not possible.
  std::optional<std::string> executable(Fill fill);

  /// Goes on to the next kind of checks if not even an empty program runs with these, and says whether it
  /// did. The sanitizers crash at start-up under `ulimit -v`, and older ones never start on macOS 26.
  bool fall_back_unless_it_starts();

  Checks checks() const { return recipe().checks; }
  bool is_clang() const { return macros_.count("__clang__") != 0; }
  bool is_cpp() const { return compiler_.language() == CLanguage::cpp; }
  bool fills_variables() const { return recipe().fills_variables; }
  const SourceFile& source() const { return compiler_.source_file(); }

 private:
  struct Recipe {
    Checks checks;
    bool fills_variables;  // GCC 12 rejects some right programs if it has to fill their variables.
    /// Without optimisation, a program does not link if it has C's inline, or a static const member with no
    /// definition. With it, the build is slower, and may leave out a faulty access.
    bool is_optimised;
  };

  const Recipe& recipe() const { return recipes_[current_]; }
  bool can_start();
  void go_to_recipe(std::size_t index);
  bool wait_for(StartedCommand compile);
  Arguments fill_options(Fill fill) const;
  std::string file_for(Fill fill) const;
  Arguments all_options(Fill fill) const;
  StartedCommand start_compiler(Fill fill) const;

  CCompiler compiler_;
  Macros macros_;
  std::vector<Recipe> recipes_;  // The best comes first.
  std::size_t current_ = 0;
  bool has_given_up_ = false;
  std::optional<StartedCommand> first_compile_;
  std::map<Fill, bool> is_built_;
  std::optional<Checks> checks_that_start_;
  std::string latest_error_;
};

/// Returns the variables that a checked build runs with. Its reports go to files whose names start with
/// `log`.
Environment checked_environment(const std::string& log, Fill fill, StackTraces traces);

}  // namespace lilypad::app
