/// Finds the names that javac and java need in a Java source file, whatever the file is called.
#pragma once

#include <string>

namespace lilypad::app {

struct JavaSource {
  /// This has no byte-order mark, and no comments, which javac rejects if they are not UTF-8.
  std::string text;
  std::string public_class = "Main";  // The file must be named after this.
  std::string package = {};
  std::string main_class = {};  // This includes the package, as in "pond.Solver$Inner".
};

JavaSource scan_java(const std::string& text);

}  // namespace lilypad::app
