#include <string>
#include <utility>

#include "commands/command.hpp"
#include "commands/inputs.hpp"
#include "commands/options.hpp"
#include "files/files.hpp"
#include "model/problem.hpp"

namespace lilypad::app {
namespace {

Input read_strictly(const Problem& problem, Source source) {
  return problem.read_strictly(std::move(source));
}

int validate(const Options& options) {
  return print_for_each_file(options, testlib_error_style, [](const Options& given, const std::string& file) {
    read_with_advice(given, file, read_strictly);
    return "ok: a legal " + given.problem().name + " input\n";
  });
}

}  // namespace

Command validate_command() {
  Command command;
  command.name = "validate";
  command.summary = "say whether an input is strictly legal for the judge";
  command.details =
      "Legal means the statement's limits, single spaces, LF after every line and\n"
      "nothing extra. The exit status is testlib's: 0 if all are legal, or else 3.\n";
  command.operands = {"[FILE...]"};
  command.error_style = testlib_error_style;
  command.options = with_testlib_options({problem_option});
  command.run = validate;
  return command;
}

}  // namespace lilypad::app
