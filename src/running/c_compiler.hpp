/// The user's C or C++ compiler.
#pragma once

#include <functional>
#include <string>

#include "files/folders.hpp"
#include "running/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {

enum class CLanguage { c, cpp };

/// Returns the environment variable that names the compiler: CC or CXX.
const char* compiler_variable(CLanguage language);

class CCompiler {
 public:
  /// Throws if there is no compiler for `source`.
  CCompiler(CLanguage language, const std::string& source, const ScratchFolder& scratch);

  /// Builds `source` into `program` as a judge would, with these options too. `meanwhile` is as for
  /// `run_tool`.
  Run build(const std::string& source, const Arguments& options, const std::string& program,
            const std::function<void()>& meanwhile = {}) const;

  /// Says whether the compiler knows these options.
  bool accepts(const Arguments& options) const;

  /// Says whether the C++ library is LLVM's libc++, and not GCC's libstdc++.
  bool uses_libcxx() const;

  /// Returns the options that link a program statically, or none if that is not possible or not safe.
  Arguments static_link_options() const;

  /// Returns a command that builds `source` outside lilypad, or nothing if it needs lilypad's bits/stdc++.h.
  Arguments command_for_user(const std::string& source, const Arguments& options) const;

  /// Says how to choose an older standard, for the end of a compile error.
  std::string advice_on_standards() const;

 private:
  Run run(const Arguments& arguments) const;
  Run preprocess_nothing(const Arguments& options) const;
  bool defaults_to_cpp98() const;

  CLanguage language_;
  const ScratchFolder& scratch_;
  Arguments command_;
};

}  // namespace lilypad::app
