/// The text of --help, made from the tables of commands, options and problems.
#pragma once

#include <string>

#include "commands/command.hpp"

namespace lilypad::app {

/// For solving, which has no name, this is the overview.
std::string help(const Command& command);

/// "lilypad" or "lilypad bundle".
std::string full_name(const Command& command);

}  // namespace lilypad::app
