#include "commands/command.hpp"

namespace lilypad::app {
namespace {

int explain(const Options& options) {
  const Problem& problem = options.problem();
  if (options.svg && !problem.draw)
    throw UsageError("--svg draws only ponds, and " + problem.name + " has none");
  print((options.svg ? problem.draw : problem.explain)(read_file_operand(options)));
  return 0;
}

}  // namespace

Command explain_command() {
  Command command;
  command.name = "explain";
  command.summary = "show one optimal solution, to check by eye";
  command.options.push_back(&svg_option);
  command.operands = {"[FILE]"};
  command.run = explain;
  return command;
}

}  // namespace lilypad::app
