/// Finds and runs compilers and interpreters, and reports their errors.
#pragma once

#include <functional>
#include <string>

#include "files/folders.hpp"
#include "running/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {

Arguments operator+(Arguments first, const Arguments& second);

/// Returns the first of these programs that is installed. Otherwise it throws, and says what it was for.
std::string first_installed(const Arguments& names, const std::string& purpose);

/// Writes a file's name so that no tool takes it for an option, or for a file of options.
std::string as_operand(const std::string& file);

/// The tool's temporary files go into the scratch folder, so Ctrl-C leaves none behind. Without an input
/// file, its standard input is empty. `meanwhile` is called while it runs, and may run one more tool.
Run run_tool(ProcessSpec spec, const ScratchFolder& scratch, const std::function<void()>& meanwhile = {});

/// Reports a screenful of the compiler's messages, and throws. Any advice is the last line.
[[noreturn]] void fail_to_compile(const std::string& source, const Run& run, const std::string& advice = {});

}  // namespace lilypad::app
