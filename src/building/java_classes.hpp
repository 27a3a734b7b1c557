/// Finds the class to start, in the outline of a source file that `javac -version -Xprint` gives.
#pragma once

#include <string>
#include <string_view>

namespace lilypad::app {

/// Returns the full name of a class with a main method that this version of Java can start. The usual form of
/// that method wins over the newer ones, unless those are in the public class or in a compact file. Next
/// comes the class that the user's file is named after, then the one that a judge would name it after, then
/// the first.
std::string class_to_start(std::string_view outline, const std::string& own_name,
                           const std::string& judges_name);

}  // namespace lilypad::app
