/// Touches that appear only on a terminal.
#pragma once

#include <string>

namespace lilypad::app {

/// Green or red, if standard output is a terminal and NO_COLOR is not set.
std::string coloured(const std::string& text, bool good);

}  // namespace lilypad::app
