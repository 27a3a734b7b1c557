/// Does what the command line says, turns any failure into a message, and returns the exit status.
#include <cstdio>
#include <exception>
#include <new>
#include <stdexcept>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/help.hpp"
#include "commands/command.hpp"
#include "commands/options.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "problems/table.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

/// A mistyped command, or a problem without its -p, would otherwise be reported as just a missing file.
void reject_mistyped_name(const std::vector<std::string>& files) {
  const std::string& word = files[0];
  if (word == "-" || word.find_first_of("./\\") != std::string::npos || !is_missing(word)) return;
  const bool is_problem = find_problem(word) != nullptr;
  const std::string message =
      printable(word) + ": no such file or command; " +
      (is_problem ? "to choose that problem, use -p " + word : "for the commands, use lilypad --help");
  if (files.size() == 1) throw std::runtime_error(message);
  if (is_problem) throw UsageError(message);
}

int parse_and_run(const Command& command, const std::vector<std::string>& words) {
  try {
    Options options;
    const Request request = parse_arguments(command, words, options);
    if (request == Request::run) {
      if (command.name.empty()) reject_mistyped_name(options.files());
      return command.run(options);
    }
    print(request == Request::help ? help(command, options) : "lilypad " LILYPAD_VERSION "\n");
    return 0;
  } catch (const UsageError& error) {
    report(command.error_style.prefix + (error.what() + (" (see '" + full_name(command))) + " --help')");
    return command.error_style.usage_status;
  }
}

}  // namespace
}  // namespace lilypad::app

int main(int count, char** words) {
  using namespace lilypad::app;
  // We read and write in blocks of our own, and a second buffer would only be more memory to touch.
  for (std::FILE* const stream : {stdin, stdout}) std::setvbuf(stream, nullptr, _IONBF, 0);
  ErrorStyle style;
  int status = 0;
  try {
    std::vector<std::string> arguments = start_up(count, words);
    const Command command = take_command(arguments);
    style = command.error_style;
    status = parse_and_run(command, arguments);
  } catch (const std::bad_alloc&) {
    std::fprintf(stderr, "%sout of memory\n", style.prefix);
    status = style.status;
  } catch (const std::exception& error) {
    if (!was_interrupted()) report(style.prefix + printable(error.what()));
    status = style.status;
  }
  if (was_interrupted()) end_as_interrupted();
  return status;
}
