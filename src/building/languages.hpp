/// The table of languages whose source files `test` and `stress` take as their COMMAND.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "building/c_compiler.hpp"
#include "files/folders.hpp"
#include "system/commands.hpp"

namespace lilypad::app {

/// A program that will run many times is worth a slower build.
enum class Workload { few_runs, many_runs };

/// This is called just before a C or C++ source is compiled, so that another build can be made meanwhile.
using BeforeCompiling = std::function<void(const CCompiler&)>;

struct BuildRequest {
  const std::string& source;
  const ScratchFolder& scratch;
  Workload workload;
  BeforeCompiling before_compiling;
};

struct Build {
  Arguments command;  // This works from any folder.
  // These two are set for C and C++.
  std::optional<CCompiler> c_compiler = {};
  std::string warnings = {};
};

// If the source does not compile, each of these reports the compiler's messages and throws.
Build build_c(const BuildRequest& request);
Build build_cpp(const BuildRequest& request);
Build build_java(const BuildRequest& request);

using Builder = Build (*)(const BuildRequest&);

/// Returns null if the file is no source file.
Builder builder_by_ending(const std::string& file);

/// This also returns null for a script that runs by itself.
Builder builder_needed(const std::string& file);

}  // namespace lilypad::app
