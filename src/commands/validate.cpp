#include "commands/command.hpp"

namespace lilypad::app {
namespace {

int validate(const Options& options) {
  read_strictly(options.problem(), open_source(options.file()));
  print("ok: a legal " + options.problem().name + " input\n");
  return 0;
}

}  // namespace

Command validate_command() {
  Command command;
  command.name = "validate";
  command.summary = "say whether an input is strictly legal for the judge";
  command.details =
      "Legal means the statement's limits, single spaces, LF after every line and\n"
      "nothing extra. The exit status is testlib's: 0 if it is, and otherwise 3.\n";
  command.options.insert(command.options.end(), {&testset_option, &group_option, &overview_option});
  command.operands = {"[FILE]"};
  command.failures = testlib_failures;
  command.run = validate;
  return command;
}

}  // namespace lilypad::app
