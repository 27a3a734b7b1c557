/// All that needs more of the operating system than standard C++ offers.
#pragma once

#include <cstdio>

namespace lilypad::app {

bool is_terminal(std::FILE* file);

/// Makes a write to a closed pipe or past a size limit fail, instead of ending the process in silence.
void survive_failed_writes();

}  // namespace lilypad::app
