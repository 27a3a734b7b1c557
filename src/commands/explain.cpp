#include "commands/command.hpp"
#include "commands/inputs.hpp"
#include "commands/options.hpp"
#include "files/printing.hpp"
#include "model/problem.hpp"

namespace lilypad::app {
namespace {

int explain(const Options& options) {
  const Problem& problem = options.problem();
  if (options.svg && !problem.draw)
    throw UsageError("--svg draws only ponds, and " + problem.name + " has none");
  if (options.cells && !problem.list_cells) throw UsageError("--cells is not available for " + problem.name);
  if (options.cells && options.svg) throw UsageError("choose one of --svg and --cells");
  const auto& as_text = options.cells ? problem.list_cells : problem.explain;
  const Input input = read_with_advice(options, options.files()[0], read_input_with_note);
  print(options.svg ? problem.draw(input) : as_text(input));
  return 0;
}

}  // namespace

Command explain_command() {
  Command command;
  command.name = "explain";
  command.summary = "show one optimal solution, to check by eye";
  command.operands = {"[FILE]"};
  command.options = {
      problem_option,
      {"--svg", "", "draw a pond as a picture instead", turn_on<&Options::svg>},
      {"--cells", "", "list each cell's lilypads, jumps and routes instead", turn_on<&Options::cells>}};
  command.run = explain;
  return command;
}

}  // namespace lilypad::app
