/// The table of languages whose source files `test` and `stress` take as their COMMAND.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "files/folders.hpp"
#include "running/checked_build.hpp"
#include "system/system.hpp"

namespace lilypad::app {

/// A program that will run many times is worth a slower build.
enum class Workload { few_runs, many_runs, many_runs_and_checked_round };

struct BuildRequest {
  const std::string& source;
  const ScratchFolder& scratch;
  Workload workload;
};

struct Build {
  Arguments command;                           // This works from any folder.
  std::unique_ptr<CheckedBuild> checked = {};  // Only C and C++ have one.
};

struct Language {
  Arguments endings;
  /// If the source does not compile, this reports the compiler's messages and throws.
  Build (*build)(const BuildRequest&);
  const char* compiler_variable = nullptr;  // This environment variable takes the compiler's options.
};

const std::vector<Language>& all_languages();

/// Finds the language by the file's ending. Returns null if it is no source file, or is a script that runs by
/// itself.
const Language* language_of(const std::string& file);

}  // namespace lilypad::app
