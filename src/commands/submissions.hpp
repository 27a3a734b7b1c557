/// The texts of src/submissions, which the build puts into the executable.
#pragma once

#include <map>
#include <string>

namespace lilypad::app {

/// Returns each text by its problem's name.
std::map<std::string, std::string> submissions();

}  // namespace lilypad::app
