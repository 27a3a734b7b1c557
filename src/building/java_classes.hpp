/// Finds the classes that can be started, in the outline of a source file that `javac -Xprint` gives.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

struct MainClass {
  std::string package_prefix;  // This is empty, or ends with a dot.
  std::string name;            // A nested class has one such as Outer$Inner.
  bool has_usual_main;         // Java starts any other method of that name only from version 21.
};

/// Returns a class for each method that is named main, in the order of the source.
std::vector<MainClass> main_classes_in(std::string_view outline);

}  // namespace lilypad::app
