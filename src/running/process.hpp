/// The one way to run a program, be it someone's solution or a compiler.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "system/system.hpp"

namespace lilypad::app {

/// Unwinds to the top, so that scratch folders are removed on the way.
class Interrupted : public std::exception {};

/// What came of running a program.
struct Run {
  Ending ending;
  std::string output;
  std::string errors;  // Of many, the start and the end.
  bool flooded = false;

  bool succeeded() const { return ending.kind == Ending::Kind::exited && ending.status == 0; }
};

struct Call {
  std::vector<std::string> command;
  std::string input_file;
  Seconds time_limit{};
  std::string folder = {};       // Empty for the current one.
  std::string output_file = {};  // If any, it counts against the limit on output too.
};

/// Throws std::runtime_error, with any hint, if the program cannot be started; and Interrupted.
Run run_program(const Call& call);

}  // namespace lilypad::app
