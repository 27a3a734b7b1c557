/// Finds the class to start, in the outline of a source file that `javac -version -Xprint` gives.
#pragma once

#include <string>
#include <string_view>

namespace lilypad::app {

/// Returns the full name of a class with a main method that this version of Java can start: the one that the
/// user's file is named after, or else the one that a judge would name the file after, or else the first,
/// with the usual form of that method before any other.
std::string class_to_start(std::string_view outline, const std::string& own_name,
                           const std::string& judges_name);

}  // namespace lilypad::app
