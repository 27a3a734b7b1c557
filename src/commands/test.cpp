#include <cmath>
#include <optional>
#include <set>

#include "commands/command.hpp"
#include "io/escaping.hpp"
#include "io/terminal.hpp"
#include "judging/case_folder.hpp"
#include "judging/compare.hpp"
#include "lilypad/support/natural.hpp"
#include "running/report.hpp"

namespace lilypad::app {
namespace {

class FolderRun {
 public:
  explicit FolderRun(const Options& options) : options_(options) {
    if (!options.contestant.command.empty()) program_.emplace(options.contestant);
  }

  /// Prints the case's line and any report, and says whether it passed.
  bool run(const CaseFiles& files) {
    const Problem& problem = problem_for(files);
    const Failure outcome = try_case(problem, files);
    const Judgement& judgement = outcome.trial.judgement;
    print(printable(files.input) + ": " + coloured(verdict_words(judgement.verdict), judgement.passed()) +
          " (" + std::to_string(std::lround(outcome.trial.run.process.time.count() * 1000)) + " ms)\n");
    Circumstances circumstances;
    circumstances.problem_is_guessed = options_.chosen_problem == nullptr;
    circumstances.is_first_case = verdicts_.empty();
    circumstances.examine =
        verdicts_.insert(judgement.verdict).second;  // Later ones would only say the same.
    if (judgement.verdict == Verdict::fail) {
      print("  " + judgement.reason + '\n' + hint_for_faulty_case(problem, files));
    } else if (!judgement.passed()) {
      print(failure_report(problem, program_ ? &*program_ : nullptr, outcome, circumstances));
    }
    return judgement.passed();
  }

 private:
  const Problem& problem_for(const CaseFiles& files) const {
    for (const std::string& name : files.folder_names) {
      if (const Problem* named = options_.chosen_problem == nullptr ? find_problem(name) : nullptr)
        return *named;
    }
    return options_.problem();
  }

  /// A fault of the case is its verdict. A program that cannot be started ends the whole run instead.
  Failure try_case(const Problem& problem, const CaseFiles& files) const {
    const auto faulty = [](const std::string& reason) {
      return Failure{{}, {{Verdict::fail, reason}, {}, {}}};
    };
    if (files.answer.empty()) return faulty("no answer file");
    Case test;
    std::string answer;
    try {
      Reading reading = read_input(problem, open_source(files.input));
      if (reading.note) report("lilypad: " + *reading.note);
      test = {program_ ? read_file(files.input) : "", std::move(reading.input)};
      answer = read_answer_file(files.answer);
    } catch (const std::runtime_error& error) {
      return faulty(error.what());
    }
    try {
      const Seconds limit = options_.contestant.time_limit;
      Trial trial = program_ ? put_to(*program_, problem, test, answer, limit)
                             : put_to_own_solver(problem, test, answer, limit);
      return {std::move(test), std::move(trial)};
    } catch (const CountTooLarge& error) {
      return faulty(error.what());
    }
  }

  static std::string hint_for_faulty_case(const Problem& problem, const CaseFiles& files) try {
    const std::string option =
        option_that_fits(problem, read_file(files.input, max_output_bytes), read_answer_file(files.answer));
    return option.empty() ? ""
                          : "  This was read as " + problem.name + ", but the case fits " + option + ".\n";
  } catch (const std::runtime_error&) {
    return "";  // A file cannot be read, as the verdict has said.
  }

  const Options& options_;
  std::optional<Program> program_;
  std::set<Verdict> verdicts_;
};

int test(const Options& options) {
  if (options.contestant.files && options.contestant.command.empty())
    throw UsageError("--files needs a COMMAND, after --");
  const CaseFolder folder = find_cases(options.operands[0]);
  for (const std::string& input : folder.unpaired)
    report("lilypad: " + printable(input) + ": note: skipped, as it has no answer file");
  std::size_t passed = 0;
  if (folder.cases.empty()) {
    report("lilypad: " + printable(options.operands[0]) + ": no cases, such as 1.in with 1.out");
  } else {
    FolderRun runner(options);
    for (const CaseFiles& files : folder.cases) passed += runner.run(files) ? 1U : 0U;
  }
  print(std::to_string(passed) + " passed, " + std::to_string(folder.cases.size() - passed) + " failed\n");
  return !folder.cases.empty() && passed == folder.cases.size() ? 0 : 1;
}

}  // namespace

Command test_command() {
  Command command;
  command.name = "test";
  command.summary = "run a folder of cases through this solver or yours";
  command.details =
      "A case is two files in DIR or below whose paths differ by a word, such as 1.in\n"
      "and 1.out, or in1.txt and ans1.txt. Without -p, the nearest folder that is named\n"
      "after a problem chooses it. COMMAND is a program and its arguments, or one .cpp,\n"
      ".cc, .c or .py file. The exit status is 0 if there are cases and all pass.\n";
  command.options.insert(command.options.end(), {&time_limit_option, &uses_files_option});
  command.operands = {"DIR"};
  command.program = Command::Program::optional;
  command.run = test;
  return command;
}

}  // namespace lilypad::app
