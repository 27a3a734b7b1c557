/// The user's C or C++ compiler, set up for one source file.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "files/folders.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {

enum class CLanguage { c, cpp };

/// Returns the environment variable that names the compiler: CC or CXX.
const char* compiler_variable(CLanguage language);

/// This maps a macro's name to the number that its value starts with, or else to zero.
using Macros = std::map<std::string, std::int64_t>;

class CCompiler {
 public:
  /// Throws if there is no compiler. The scratch folder must outlive this object.
  CCompiler(CLanguage language, std::string source, const ScratchFolder& scratch);

  CLanguage language() const { return language_; }
  const std::string& source() const { return source_; }
  const ScratchFolder& scratch() const { return *scratch_; }

  /// This has the text that the source had at first, since the user may edit it while the cases run.
  const SourceFile& source_file() const { return source_file_; }
  bool has_source_changed() const;

  /// Returns the compiler with any launcher and options from CC or CXX.
  const Arguments& command() const { return command_; }

  /// Returns what goes before a command in the shell to set CC or CXX as it is now, or nothing if it is
  /// unset.
  std::string shell_setting() const;

  /// Says whether CC or CXX has an option that starts with this text.
  bool has_option(const std::string& start) const;

  /// Returns the same compiler with another language standard, such as "gnu++20".
  CCompiler with_standard(const std::string& standard) const;

  /// Starts compiling the source as a judge would. These arguments come after the source.
  StartedCommand start(const Arguments& arguments) const;

  /// Runs the compiler with these arguments alone.
  Run run(const Arguments& arguments) const;

  /// Returns the arguments that link a program. On Windows, that takes a run of the compiler.
  Arguments linking(const std::string& program) const;

  /// Runs the preprocessor, to learn which compiler, standard, library and system these are. Returns
  /// none if it rejects the options.
  Macros read_macros(const Arguments& options = {}) const;

 private:
  Arguments language_option() const { return {"-x", language_ == CLanguage::c ? "c" : "c++"}; }

  CLanguage language_;
  std::string source_;
  SourceFile source_file_;
  const ScratchFolder* scratch_;
  Arguments command_;
};

}  // namespace lilypad::app
