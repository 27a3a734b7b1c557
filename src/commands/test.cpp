#include <cmath>
#include <optional>

#include "commands/command.hpp"
#include "io/escaping.hpp"
#include "io/terminal.hpp"
#include "judging/case_folder.hpp"
#include "judging/compare.hpp"
#include "lilypad/support/natural.hpp"

namespace lilypad::app {
namespace {

Trial faulty_case(const std::string& reason) { return {{Verdict::fail, reason}, {}, {}}; }

/// A fault of the case is its verdict. A program that cannot be started ends the whole run instead.
Trial try_case(const CaseFiles& files, const Options& options) {
  if (files.answer.empty()) return faulty_case("no answer file");
  const Problem* const named = options.chosen_problem == nullptr ? find_problem(files.folder_name) : nullptr;
  const Problem& problem = named != nullptr ? *named : options.problem();
  Case test;
  std::string answer;
  try {
    Reading reading = read_input(problem, open_source(files.input));
    if (reading.note) report("lilypad: " + *reading.note);
    test = {options.contestant.command.empty() ? "" : read_file(files.input), std::move(reading.input)};
    answer = read_answer_file(files.answer);
  } catch (const std::runtime_error& error) {
    return faulty_case(error.what());
  }
  try {
    return put_to(options.contestant, problem, test, answer);
  } catch (const CountTooLarge& error) {
    return faulty_case(error.what());
  }
}

std::string case_report(const CaseFiles& files, const Trial& trial) {
  const Judgement& judgement = trial.judgement;
  std::string line = printable(files.input) + ": " +
                     coloured(verdict_words(judgement.verdict), judgement.passed()) + " (" +
                     std::to_string(std::lround(trial.run.time.count() * 1000)) + " ms)\n";
  if (judgement.passed()) return line;
  return line + "  " + judgement.reason + '\n' +
         (judgement.verdict == Verdict::fail ? "" : side_by_side(trial));
}

int test(const Options& options) {
  const std::vector<CaseFiles> cases = find_cases(options.operands[0]);
  if (cases.empty()) {
    report("lilypad: " + printable(options.operands[0]) + ": no cases (N.in, inputN.txt or I.N)");
  }
  std::size_t passed = 0;
  for (const CaseFiles& files : cases) {
    const Trial trial = try_case(files, options);
    print(case_report(files, trial));
    if (trial.judgement.passed()) ++passed;
  }
  print(std::to_string(passed) + " passed, " + std::to_string(cases.size() - passed) + " failed\n");
  return !cases.empty() && passed == cases.size() ? 0 : 1;
}

}  // namespace

Command test_command() {
  Command command;
  command.name = "test";
  command.summary = "run a folder of cases through this solver or yours";
  command.details =
      "A case is N.in with N.ans or N.out, inputN.txt with outputN.txt, or I.N with O.N, in\n"
      "DIR or below. Without -p, a folder that is named after a problem chooses it.\n"
      "COMMAND runs without a shell. The exit status is 0 if there are cases and all pass.\n";
  command.options.push_back(&time_limit_option);
  command.operands = {"DIR"};
  command.program = Command::Program::optional;
  command.run = test;
  return command;
}

}  // namespace lilypad::app
