/// The text of --help, made from the tables of commands, options and problems.
#pragma once

#include <string>

#include "commands/command.hpp"
#include "commands/options.hpp"

namespace lilypad::app {

/// For the command that solves, which has no name, this returns the overview.
std::string help(const Command& command, const Options& options);

/// Returns "lilypad" or "lilypad bundle".
std::string full_name(const Command& command);

}  // namespace lilypad::app
