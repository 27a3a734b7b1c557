/// From the words of a command line to a command and its options.
#pragma once

#include <string>
#include <vector>

#include "commands/command.hpp"

namespace lilypad::app {

/// The first is solving, which has no name.
std::vector<Command> all_commands();

/// Takes the command's name out of `words`, if the first word that is no option is one.
Command take_command(std::vector<std::string>& words);

enum class Request { run, help, version };

/// Throws UsageError.
Request parse_arguments(const Command& command, const std::vector<std::string>& words, Options& options);

}  // namespace lilypad::app
