#include <cstdio>
#include <filesystem>
#include <string>
#include <utility>

#include "building/languages.hpp"
#include "commands/case_tester.hpp"
#include "commands/command.hpp"
#include "commands/options.hpp"
#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/doubtful_files.hpp"
#include "diagnosing/lone_file_report.hpp"
#include "diagnosing/problem_advisor.hpp"
#include "diagnosing/report.hpp"
#include "diagnosing/smallest_failures.hpp"
#include "diagnosing/test_summary.hpp"
#include "diagnosing/tested_case.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "judging/case_folder.hpp"
#include "judging/case_text.hpp"
#include "judging/lone_file.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/lazy_program.hpp"
#include "running/resource_use.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/streams.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

void set_skip_overflow(Options& options, const std::string& name) {
  if (lower_case(name) != "overflow") throw UsageError("overflow");
  options.skip_overflow = true;
}

/// A COMMAND whose -- was lost would otherwise be passed over, and only lilypad itself would be tested.
void refuse_program_among_paths(const Options& options) {
  for (const std::string& path : options.operands) {
    const bool is_program =
        builder_by_ending(path) != nullptr || is_program_file(path_of(absolute_name(path)));
    // A COMMAND such as python3 is no file here. The first word is a PATH, even if it is missing.
    const bool is_command = &path != options.operands.data() && is_missing(path) &&
                            (find_program(path) || path_of(path).filename() == "a.out");
    if (is_program || is_command)
      throw UsageError("unexpected argument " + quote(path) + "; a COMMAND goes after --");
  }
}

void print_verdict(const Judgement& judgement) {
  const std::string words = verdict_words(judgement.verdict);
  if (!is_terminal(stdout) || !environment_variable("NO_COLOR").empty()) return print(words);
  write_in_colour(stdout, words, judgement.passed() ? Colour::green : Colour::red);
}

/// Prints the case's verdict, and below it the reason for a failure.
void print_case(const TestedCase& tested) {
  print(tested.name() + ": ");
  if (!tested.result) return print("skipped\n");
  const Judgement& judgement = tested.result->judgement;
  print_verdict(judgement);
  print(" (" + milliseconds_text(tested.result->run.process.time) + ')' +
        (tested.ran_program && !tested.files.answer ? ", against lilypad's own answer\n" : "\n"));
  if (judgement.passed()) return;
  const Problem& problem = *tested.chosen.problem;
  // A fault in a file is not wrapped, so that editors and grep find the file's name with its reason.
  print(tested.ran_program ? verdict_line(problem, judgement)
                           : "  " + problem.name + ": " + judgement.reason + '\n');
  if (tested.files.lone) print(wrap_sentence(why_taken_for_case(*tested.files.lone), 2));
}

int test(const Options& options) {
  if (options.program.command.empty()) {
    if (options.program.files) throw UsageError("--files needs a COMMAND, after --");
    if (options.program.memory_limit_mebibytes) throw UsageError("--memory-limit needs a COMMAND, after --");
    refuse_program_among_paths(options);
  }
  const FoundCases found = find_cases(
      options.operands,
      [&](const std::filesystem::path& folder) -> const Problem& {
        return *problem_of_cases(options.chosen_problem, folder).problem;
      },
      options.program.command.empty() ? UnderTest::files : UnderTest::program);
  for (const std::string& folder : found.empty_folders)
    report("lilypad: " + printable(folder) + ": no cases, such as 1.in with 1.out");
  TestSummary summary{{options.program.memory_limit_mebibytes}};
  LazyProgram program(options.program);
  CaseTester tester(options, found.cases, program);
  ProblemAdvisor advisor(options.problem_choice(), program);
  SmallestFailures smallest_failures(program);
  for (const CaseFiles& files : found.cases) {
    TestedCase tested = tester.run(files);
    print_case(tested);
    summary.add(tested);
    if (!tested.failed()) continue;
    advisor.look_at_failure(tested);
    smallest_failures.add(std::move(tested));
  }
  smallest_failures.print_reports();
  const std::string doubtful_files =
      doubtful_files_text(found.doubtful_files, options.chosen_problem, advisor);
  if (found.empty_folders.empty() && summary.skipped == found.cases.size())
    report(found.cases.empty() ? "lilypad: none of the PATHs is a case" : "lilypad: every case was skipped");
  if (found.cases.empty()) report("lilypad: 'lilypad stress -- COMMAND' needs no cases, as it makes its own");
  print(doubtful_files + summary_text(summary, advisor.advice_on_failures()));
  return found.empty_folders.empty() && summary.passed > 0 && summary.failed == 0 ? 0 : 1;
}

}  // namespace

Command test_command() {
  Command command;
  command.name = "test";
  command.summary = "run cases through this solver or yours";
  command.details =
      "A PATH is a folder or a file. Two files whose paths differ by a word, such as\n"
      "1.in and 1.out, are a case. An input with no answer file is one too: COMMAND is\n"
      "judged against lilypad's own answer, and with no COMMAND it fails. A damaged\n"
      "file that is named like a case's fails, and files that stay in doubt are listed.\n"
      "Without -p, the nearest folder that is named after a problem chooses it. COMMAND\n"
      "is a program and its arguments, or one source file in C, C++, Java, Pascal or\n"
      "Python. The exit status is 0 if every folder had a case, some case was run, and\n"
      "none failed.\n";
  command.operands = {"PATH..."};
  command.program = Command::Program::optional;
  command.options = {
      problem_option,
      time_limit_option,
      memory_limit_option,
      files_option,
      {"--skip", "overflow", "leave out cases whose count is past 63 bits", set_skip_overflow}};
  command.run = test;
  return command;
}

}  // namespace lilypad::app
