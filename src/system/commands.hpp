/// Command lines, the environment and the usual tools, as they differ between systems. All text is UTF-8.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "system/units.hpp"

namespace lilypad::app {

using Arguments = std::vector<std::string>;  // These are the words of a command line, or some of them.
using Environment = std::map<std::string, std::string>;

/// Makes the standard streams carry bytes unchanged, and makes a failed write an error instead of a silent
/// end. Returns the arguments after the program's name.
Arguments start_up(int count, char** words);

/// Returns an empty string if the variable is not set.
std::string environment_variable(const char* name);

/// Returns the file that would run if a command began with this word.
std::optional<std::string> find_program(const std::string& word);

/// Takes a word for which `find_program` finds nothing. If it names a file all the same, this says why that
/// cannot run, with any advice that would make it run.
std::optional<std::string> why_not_executable(const std::string& word);

/// Quotes a word, if the system's shell needs that.
std::string shell_word(const std::string& word);

/// Returns what goes before a command in the system's shell, to give it an environment variable.
std::string variable_prefix(const std::string& name, const std::string& value);

/// Says whether the word would reach a program's main() unchanged.
bool survives_as_argument(const std::string& word);

/// Programs get a stack of this size, which is about what a judge gives.
constexpr std::size_t stack_bytes = 256 * mebibyte;

/// Returns what a C or C++ compiler must be told for its programs to run as on a judge. `compiler_target`
/// is called only on systems where the options depend on the output of -dumpmachine.
Arguments link_options(const std::function<std::string()>& compiler_target);

/// Returns the variables that make the compiler at the path `tool` work, with its temporary files in
/// `folder`.
Environment tool_environment(const std::string& tool, const std::string& folder);

/// Returns the names that Python may have, in the order in which to try them.
Arguments python_names();

}  // namespace lilypad::app
