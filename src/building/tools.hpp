/// Finds and runs compilers and interpreters, and reports their errors.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "files/folders.hpp"
#include "system/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {

Arguments concatenated(std::initializer_list<Arguments> parts);

/// Returns the first of these programs that is installed. Otherwise it throws, and says what it was for.
std::string first_installed(const std::vector<std::string>& names, const std::string& purpose);

/// Writes a file's name so that no tool takes it for an option, or for a file of options.
std::string as_operand(const std::string& file);

/// The tool's temporary files go into the scratch folder, so Ctrl-C leaves none behind. Without an input
/// file, its standard input is empty.
StartedCommand start_tool(ProcessSpec spec, const ScratchFolder& scratch);

/// Reports a screenful of the compiler's messages, and throws. Any advice is the last line.
[[noreturn]] void fail_to_compile(const std::string& source, const Run& run, const std::string& advice = {});

}  // namespace lilypad::app
