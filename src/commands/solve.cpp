#include <string>

#include "commands/command.hpp"
#include "commands/inputs.hpp"
#include "commands/options.hpp"
#include "model/problem.hpp"

namespace lilypad::app {
namespace {

int solve(const Options& options) {
  return print_for_each_file(options, {}, [](const Options& given, const std::string& file) {
    return given.problem().answer(read_with_advice(given, file, read_input_with_note));
  });
}

}  // namespace

Command solve_command() {
  Command command;
  command.summary = "print the answer for each FILE, or for standard input";
  command.operands = {"[FILE...]"};
  command.run = solve;
  return command;
}

}  // namespace lilypad::app
