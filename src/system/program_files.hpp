/// Tells a script or a compiled program by the first bytes of its file, as a POSIX system does.
#pragma once

#include <string>

namespace lilypad::app {

/// Returns a script's #! line without its LF, or an empty string if the file is no script.
std::string script_line_of(const std::string& file);

/// Says whether the file is linked machine code. An object file is not, and nor is a Java class.
bool is_compiled_program(const std::string& file);

}  // namespace lilypad::app
