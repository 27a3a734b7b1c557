/// Turns the words of a command line into a command and its options.
#pragma once

#include <string>
#include <vector>

#include "commands/command.hpp"
#include "commands/options.hpp"

namespace lilypad::app {

/// The first command is the one that solves, which has no name.
std::vector<Command> all_commands();

/// If the first word that is not an option names a command, this removes it from `words`.
Command take_command(std::vector<std::string>& words);

enum class Request { run, help, version };

/// Throws UsageError.
Request parse_arguments(const Command& command, const std::vector<std::string>& words, Options& options);

}  // namespace lilypad::app
