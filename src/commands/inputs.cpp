#include "commands/inputs.hpp"

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "diagnosing/assumed_problem.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "model/problem.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

Input read_input_with_note(const Problem& problem, Source source) {
  ParsedInput parsed = problem.read(std::move(source));
  if (parsed.note) report("lilypad: " + *parsed.note);
  return std::move(parsed.input);
}

Input read_with_advice(const Options& options, const std::string& file,
                       Input (*read)(const Problem&, Source)) {
  std::string start;
  try {
    return read(options.problem(), copying_start_to(start, open_source(file)));
  } catch (const InputError& error) {
    if (options.chosen_problem != nullptr) throw;
    const std::vector<std::string> fitting = other_problems_that_fit(options.problem(), start);
    if (fitting.empty()) throw;
    throw std::runtime_error(error.what() + ("; " + advice_to_name_problem(fitting)));
  }
}

int print_for_each_file(const Options& options, ErrorStyle style,
                        std::string (*result)(const Options&, const std::string& file)) {
  const std::vector<std::string> files = options.files();
  int status = 0;
  const char* separator = "";
  for (const std::string& file : files) {
    const std::string name = file == "-" ? "<stdin>" : printable(file);
    std::string text;
    try {
      text = result(options, file);
    } catch (const std::runtime_error& error) {
      // Most messages start with the file's name, but those of the solvers do not.
      report(style.prefix + (starts_with(error.what(), name + ':') ? "" : name + ": ") +
             printable(error.what()));
      status = style.status;
      continue;
    }
    print(files.size() == 1 ? text
                            : std::exchange(separator, "\n") + ("==> " + name + " <==\n").append(text));
  }
  return status;
}

}  // namespace lilypad::app
