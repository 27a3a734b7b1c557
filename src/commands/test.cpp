#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "building/languages.hpp"
#include "commands/command.hpp"
#include "commands/inputs.hpp"
#include "commands/options.hpp"
#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/findings.hpp"
#include "diagnosing/report.hpp"
#include "diagnosing/test_summary.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "judging/case_folder.hpp"
#include "judging/case_pairing.hpp"
#include "judging/compare.hpp"
#include "judging/watched_file.hpp"
#include "lilypad/support/natural.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/resource_use.hpp"
#include "sanitizing/sanitizer_runner.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

void set_skip_overflow(Options& options, const std::string& name) {
  if (lower_case(name) != "overflow") throw UsageError("overflow");
  options.skip_overflow = true;
}

/// Later failures get only their verdict and its reason.
constexpr std::size_t most_full_reports = 3;

/// Returns the problem of the innermost folder that names one, or else null. A link's own name comes before
/// the names of the folders that it leads to.
const Problem* problem_named_by(const std::filesystem::path& folder) {
  const Problem* problem = nullptr;
  std::error_code gone;
  for (const std::filesystem::path& path : {std::filesystem::canonical(folder, gone), folder}) {
    for (const std::filesystem::path& name : path) {
      if (const Problem* const named = find_problem(name_of(name))) problem = named;
    }
  }
  return problem;
}

/// Returns nothing if the count is past the solver's limit on digits.
std::optional<std::string> exact_answer(const Problem& problem, const Input& input) try {
  return problem.answer(input);
} catch (const CountTooLarge&) {
  return std::nullopt;
}

/// Throws if the answer file is wrong.
void check_answer_file(const Problem& problem, const Case& test, const std::string& exact) {
  const Judgement judgement = compare(problem, test.input, test.answer, exact);
  if (judgement.passed()) return;
  const std::string wrapped =
      "; its count has wrapped at 64 bits; to leave such cases out, use --skip overflow";
  throw std::runtime_error("the answer file is wrong: " + judgement.reason +
                           (judgement.mismatch == Mismatch::cut_to_64_bits ? wrapped : ""));
}

bool looks_like_program(const std::string& path) {
  if (is_missing(path)) return find_program(path) || path_of(path).filename() == "a.out";
  return builder_by_ending(path) != nullptr || is_program_file(path_of(absolute_name(path)));
}

void print_verdict(const Judgement& judgement) {
  const std::string words = verdict_words(judgement.verdict);
  if (!is_terminal(stdout) || !environment_variable("NO_COLOR").empty()) return print(words);
  write_in_colour(stdout, words, judgement.passed() ? Colour::green : Colour::red);
}

class CaseTester {
 public:
  CaseTester(const Options& options, const std::vector<CaseFiles>& cases, TestSummary& summary)
      : options_(options), summary_(summary) {
    // The answers are read before the first run, so that a program cannot pass by overwriting one.
    for (const CaseFiles& files : cases) {
      if (!files.answer.empty()) answers_.try_emplace(files.answer, files.answer, max_output_mebibytes);
    }
    if (!options.program.command.empty()) program_.emplace(options.program).build(Workload::few_runs);
  }

  /// Prints the case's line and any report.
  void run_and_report(const CaseFiles& files) {
    const Problem* const named =
        options_.chosen_problem != nullptr ? options_.chosen_problem : problem_named_by(files.folder);
    const Problem& problem = named != nullptr ? *named : default_problem();
    const std::string name = printable(files.input.empty() ? files.answer : files.input);
    // The report may run the program again, so the input is watched until that is over.
    const WatchedFile input(files.input, max_input_file_mebibytes);
    if (const std::optional<CaseResult> result = run_unless_skipped(problem, files, input)) {
      const Judgement& judgement = result->judgement;
      print(name + ": ");
      print_verdict(judgement);
      print(" (" + milliseconds_text(result->run.process.time) + ")\n");
      if (!judgement.passed()) report_failure(problem, *result);
      if (program_ && judgement.verdict != Verdict::fail)
        summary_.resource_use.add({name, &problem, result->run.process});
      summary_.add(name, judgement);
      if (named == nullptr && judgement.verdict == Verdict::fail && summary_.fitting_problems.empty())
        summary_.fitting_problems = other_problems_that_fit(result->test.text, result->test.answer);
    } else {
      print(name + ": skipped\n");
      ++summary_.skipped;
    }
  }

 private:
  /// A fault in the case's files is its verdict, FAIL. A program that cannot be started throws instead.
  std::optional<CaseResult> run_unless_skipped(const Problem& problem, const CaseFiles& files,
                                               const WatchedFile& input) {
    Case test;
    try {
      if (files.input.empty()) throw std::runtime_error("no input file");
      test.text = input.text();
      if (files.answer.empty()) throw std::runtime_error("no answer file");
      test.answer = read_answer(text_source(answers_.at(files.answer).text()));
      test.input = read_input_with_note(problem, text_source(test.text, files.input));
      const auto exact =
          program_ || options_.skip_overflow ? exact_answer(problem, test.input) : std::nullopt;
      if (options_.skip_overflow && (!exact || has_count_past_63_bits(problem, test.input, *exact)))
        return std::nullopt;
      if (!program_)
        return run_own_solver(options_.program.time_limit_for(problem), problem, std::move(test));
      if (exact) check_answer_file(problem, test, *exact);
    } catch (const std::runtime_error& error) {
      return CaseResult{std::move(test), {}, {Verdict::fail, error.what()}};
    }
    return run_case(*program_, program_->settings_for(problem), problem, std::move(test));
  }

  void report_failure(const Problem& problem, const CaseResult& failure) {
    const Judgement& judgement = failure.judgement;
    if (judgement.verdict == Verdict::fail) {
      print("  " + problem.name + ": " + judgement.reason + '\n');
      return;
    }
    if (++full_reports_ <= most_full_reports)
      print(findings_text(problem, failure, findings_on(problem, failure)));
    print(verdict_line(problem, judgement));
  }

  Findings findings_on(const Problem& problem, const CaseResult& failure) {
    // Looking into a later failure with the same verdict would only say the same.
    const bool is_first = summary_.failures.count(failure.judgement.verdict) == 0;
    // The case's answer file has passed as one of this problem, so -p could not help.
    if (program_ && is_first)
      return findings_by_running_again(*program_, runner_, problem, failure, ProblemChoice::named);
    if (program_) return findings_without_running(*program_, problem, failure);
    Findings findings;
    if (is_first) findings.solution = helpful_solution(problem, failure);
    return findings;
  }

  const Options& options_;
  TestSummary& summary_;
  std::map<std::string, WatchedFile> answers_;
  std::optional<Program> program_;
  std::optional<SanitizerRunner> runner_;
  std::size_t full_reports_ = 0;
};

int test(const Options& options) {
  if (options.program.command.empty()) {
    if (options.program.files) throw UsageError("--files needs a COMMAND, after --");
    if (options.program.memory_limit_mebibytes) throw UsageError("--memory-limit needs a COMMAND, after --");
    // A program that is given without -- would otherwise be taken for a case.
    const std::set<std::string> from_patterns = paths_from_patterns(options.operands);
    for (std::size_t index = 1; index < options.operands.size(); ++index) {
      const std::string& path = options.operands[index];
      if (from_patterns.count(path) == 0 && looks_like_program(path))
        throw UsageError("unexpected argument " + quote(path) + "; a COMMAND goes after --");
    }
  }
  const FoundCases found = find_cases(options.operands);
  for (const std::string& folder : found.empty_folders)
    report("lilypad: " + printable(folder) + ": no cases, such as 1.in with 1.out");
  TestSummary summary{{options.program.memory_limit_mebibytes}};
  if (!found.cases.empty()) {
    CaseTester tester(options, found.cases, summary);
    for (const CaseFiles& files : found.cases) tester.run_and_report(files);
  }
  if (found.empty_folders.empty() && summary.skipped == found.cases.size())
    report(found.cases.empty() ? "lilypad: none of the PATHs is a case" : "lilypad: every case was skipped");
  print(summary_text(summary));
  return found.empty_folders.empty() && summary.passed > 0 && summary.failed == 0 ? 0 : 1;
}

}  // namespace

Command test_command() {
  Command command;
  command.name = "test";
  command.summary = "run cases through this solver or yours";
  command.details =
      "A PATH is a folder or a case's file. A case is two files whose paths differ by a\n"
      "word, such as 1.in and 1.out, or inputA.txt and outputA.txt; such a file fails\n"
      "if it has no partner. Without -p, the nearest folder that is named after a\n"
      "problem chooses it. COMMAND is a program and its arguments, or one source file\n"
      "in C, C++, Java, Pascal or Python. The exit status is 0 if cases were run and\n"
      "all passed.\n";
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
