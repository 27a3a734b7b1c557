#include "cli/arguments.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "building/languages.hpp"
#include "commands/command.hpp"
#include "commands/options.hpp"
#include "system/commands.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

bool is_option(const std::string& word) { return word.size() > 1 && word[0] == '-'; }
bool names(const std::string& word, const Option& option) {
  return word == option.name || word == option.short_name;
}

const Option& find_option(const Command& command, const std::string& name) {
  std::vector<std::string> valid;
  for (const Option& option : command.options) {
    if (names(name, option)) return option;
    if (!option.help.empty()) valid.emplace_back(option.name);
  }
  throw UsageError("unknown option " + quote(name) + "; the options are " + joined(valid, ", ") +
                   ", --help, --version");
}

/// Applies the option at `word`, as "--name value" or "--name=value". Returns the last word it used.
Arguments::const_iterator apply_option(const Command& command, Arguments::const_iterator word,
                                       Arguments::const_iterator end, Options& options) {
  const std::size_t equals = word->find('=');
  const std::string name = word->substr(0, equals);
  const Option& option = find_option(command, name);
  std::string value;
  if (equals != std::string::npos) {
    if (option.value_name.empty()) throw UsageError(name + " takes no value");
    value = word->substr(equals + 1);
  } else if (!option.value_name.empty()) {
    if (++word == end) throw UsageError(name + " needs its " + std::string(option.value_name));
    value = *word;
  }
  try {
    option.set(options, value);
  } catch (const UsageError& expected) {
    throw UsageError(name + ": expected " + expected.what() + ", found " + quote(value));
  }
  return word;
}

void check_operands(const Command& command, const Options& options) {
  const std::size_t given = options.operands.size();
  const bool takes_any_number = !command.operands.empty() && contains(command.operands.back(), "...");
  if (given > command.operands.size() && !takes_any_number) {
    throw UsageError("unexpected argument " + quote(options.operands[command.operands.size()]) +
                     (command.program == Command::Program::none ? "" : "; a COMMAND goes after --"));
  }
  if (given < command.operands.size() && command.operands[given].front() != '[') {
    throw UsageError("missing " + replaced(command.operands[given], "...", ""));
  }
}

/// A source file is built only if it is the whole COMMAND.
void refuse_words_after_source(const Arguments& program) {
  if (program.size() < 2 || builder_needed(program[0]) == nullptr) return;
  throw UsageError("unexpected " + quote(program[1]) + " after the source file " + printable(program[0]) +
                   "; lilypad's options go before --, and a compiler's options go into CXX or CC; to "
                   "give the program arguments, build it first, or name its interpreter before it");
}

}  // namespace

std::vector<Command> all_commands() {
  return {solve_command(), explain_command(),  bundle_command(), test_command(),
          check_command(), validate_command(), gen_command(),    stress_command()};
}

Command take_command(Arguments& words) {
  auto word = words.begin();
  while (word != words.end() && is_option(*word) && *word != "--") {
    if (names(*word++, problem_option) && word != words.end()) ++word;
  }
  if (word == words.end() || word->empty()) return solve_command();
  for (const Command& command : all_commands()) {
    if (command.name != *word) continue;
    words.erase(word);
    return command;
  }
  return solve_command();
}

Request parse_arguments(const Command& command, const Arguments& words, Options& options) {
  options.words = words;
  const auto end = std::find(words.begin(), words.end(), "--");
  bool wants_help = false;
  for (auto word = words.begin(); word != end; ++word) {
    if (*word == "--version") return Request::version;
    if (*word == "--help" || *word == "-h") {
      wants_help = true;  // The help may depend on a later -p.
    } else if (is_option(*word)) {
      word = apply_option(command, word, end, options);
    } else {
      options.operands.push_back(*word);
    }
  }
  if (wants_help) return Request::help;
  const bool takes_program = command.program != Command::Program::none;
  Arguments& rest = takes_program ? options.program.command : options.operands;
  if (end != words.end()) rest.insert(rest.end(), end + 1, words.end());
  check_operands(command, options);
  if (takes_program && rest.empty() &&
      (end != words.end() || command.program == Command::Program::required)) {
    throw UsageError("missing COMMAND, after --");
  }
  refuse_words_after_source(options.program.command);
  return Request::run;
}

}  // namespace lilypad::app
