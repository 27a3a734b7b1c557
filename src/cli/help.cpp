#include "cli/help.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "commands/command.hpp"
#include "commands/options.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

std::string with_value(std::string_view name, const Option& option) {
  return std::string(name) + (option.value_name.empty() ? "" : " ") + std::string(option.value_name);
}

std::string usage(const Command& command) {
  std::vector<std::string> parts{full_name(command)};
  for (const Option& option : command.options) {
    if (option.help.empty()) continue;
    parts.push_back('[' + with_value(option.short_name.empty() ? option.name : option.short_name, option) +
                    ']');
  }
  parts.insert(parts.end(), command.operands.begin(), command.operands.end());
  if (command.program == Command::Program::optional) parts.emplace_back("[-- COMMAND...]");
  if (command.program == Command::Program::required) parts.emplace_back("-- COMMAND...");
  return "Usage:\n" + wrap_words(parts);
}

std::string option_list(const Command& command) {
  constexpr std::size_t width = 24;
  std::string text = "\nOptions:\n";
  for (const Option& option : command.options) {
    if (option.help.empty()) continue;
    const std::string short_form = option.short_name.empty() ? "" : std::string(option.short_name) + ", ";
    const std::string by_default =
        option.default_text == nullptr ? "" : " (default: " + option.default_text() + ')';
    text += list_entry(short_form + with_value(option.name, option), std::string(option.help) + by_default,
                       width);
  }
  text += list_entry("-h, --help", "print this help", width);
  return command.name.empty() ? text + list_entry("--version", "print the version", width) : text;
}

std::string overview(const Command& solving) {
  constexpr std::size_t width = 10;
  std::string text = usage(solving) + "  lilypad COMMAND [--help] ...\n\nCommands:\n";
  for (const Command& command : all_commands()) {
    text += list_entry(command.name.empty() ? "(none)" : std::string(command.name), command.summary, width);
  }
  text += option_list(solving) + "\nProblems:\n";
  for (const Problem& problem : all_problems()) {
    const std::string aliases =
        problem.aliases.empty() ? "" : " (also " + joined(problem.aliases, ", ") + ')';
    text += list_entry(problem.name, problem.title + aliases, width);
  }
  return text + "\nExit status: 0 done, 1 bad input or another failure, 2 a wrong command line.\n";
}

}  // namespace

std::string full_name(const Command& command) {
  return command.name.empty() ? "lilypad" : "lilypad " + std::string(command.name);
}

std::string help(const Command& command, const Options& options) {
  if (command.name.empty()) return overview(command);
  std::string sentence(command.summary);
  sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
  return usage(command) + '\n' + sentence + ".\n" + std::string(command.details) + option_list(command) +
         (command.more_help != nullptr ? command.more_help(options) : "");
}

}  // namespace lilypad::app
