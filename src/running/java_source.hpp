/// Finds the names that javac and java need in a Java source file, whatever the file is called.
#pragma once

#include <string>

namespace lilypad::app {

struct JavaSource {
  std::string text;                   // This has no byte-order mark, and only ASCII in its comments.
  std::string public_class = "Main";  // The file must be named after this.
  std::string main_class;             // This includes the package, as in "pond.Solver$Inner".
};

JavaSource scan_java(std::string text);

}  // namespace lilypad::app
