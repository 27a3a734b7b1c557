#include <algorithm>

#include "commands/command.hpp"
#include "judging/compare.hpp"

namespace lilypad::app {
namespace {

int check(const Options& options) {
  const std::vector<std::string>& files = options.operands;
  if (std::count(files.begin(), files.end(), "-") > 1)
    throw UsageError("only one file can be standard input");
  const Problem& problem = options.problem();
  const Reading reading = read_input(problem, open_source(files[0]));
  const std::string output = read_file(files[1], max_output_bytes);
  const std::string answer = files.size() > 2 ? read_answer_file(files[2]) : problem.answer(reading.input);
  const Judgement judgement = compare(problem, reading.input, output, answer);
  report(verdict_words(judgement.verdict) + ' ' + judgement.reason);
  if (reading.note) report("lilypad: " + *reading.note);
  return static_cast<int>(judgement.verdict);
}

}  // namespace

Command check_command() {
  Command command;
  command.name = "check";
  command.summary = "judge an output, as a testlib checker";
  command.details =
      "Without ANSWER, it solves INPUT itself. The verdict is the first words on standard\n"
      "error, and the exit status: ok 0, wrong answer 1, wrong output format 2, and FAIL 3\n"
      "if INPUT, ANSWER or the call is at fault.\n";
  command.operands = {"INPUT", "OUTPUT", "[ANSWER]"};
  command.failures = testlib_failures;
  command.run = check;
  return command;
}

}  // namespace lilypad::app
