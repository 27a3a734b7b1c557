/// Tries a script's #! line by itself, so that no case is blamed for a script that never starts.
///
/// The system refuses an interpreter that is missing. But with "#!/usr/bin/env bash", it is env that looks
/// for bash, and its failure looks like the script's own.
#pragma once

#include <string>

#include "files/folders.hpp"

namespace lilypad::app {

/// Takes the first word of a command. Throws, with advice, if that is a script whose #! line does not work.
void refuse_broken_script_line(const std::string& word, const ScratchFolder& scratch);

}  // namespace lilypad::app
