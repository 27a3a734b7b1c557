/// Finds the class to start, in the outline of a source file that `javac -Xprint` gives.
#pragma once

#include <string>
#include <string_view>

namespace lilypad::app {

/// Returns the full name of a class that has a main method: the one that the user's file is named after, or
/// else the one that a judge would name the file after, or else the first. Only the usual form of that method
/// counts, if any class has it.
std::string class_to_start(std::string_view outline, const std::string& own_name,
                           const std::string& judges_name);

}  // namespace lilypad::app
