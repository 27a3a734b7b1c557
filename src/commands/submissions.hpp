/// The files of src/submissions, which the build puts into the executable.
#pragma once

#include <map>
#include <string>

namespace lilypad::app {

/// Returns the text of each problem's submission, by the problem's name.
std::map<std::string, std::string> submissions();

}  // namespace lilypad::app
