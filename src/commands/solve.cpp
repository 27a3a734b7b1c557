#include "commands/command.hpp"

namespace lilypad::app {
namespace {

int solve(const Options& options) {
  print(options.problem().answer(read_file_operand(options)));
  return 0;
}

}  // namespace

Input read_file_operand(const Options& options) {
  Reading reading = read_input(options.problem(), open_source(options.file()));
  if (reading.note) report("lilypad: " + *reading.note);
  return std::move(reading.input);
}

Command solve_command() {
  Command command;
  command.summary = "print the answer for FILE or standard input";
  command.operands = {"[FILE]"};
  command.run = solve;
  return command;
}

}  // namespace lilypad::app
