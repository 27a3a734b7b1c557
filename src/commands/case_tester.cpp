#include "commands/case_tester.hpp"

#include <cstddef>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "building/languages.hpp"
#include "commands/inputs.hpp"
#include "commands/options.hpp"
#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/findings.hpp"
#include "diagnosing/report.hpp"
#include "diagnosing/test_summary.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "judging/answer_file.hpp"
#include "judging/case_folder.hpp"
#include "judging/case_text.hpp"
#include "judging/compare.hpp"
#include "judging/watched_file.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/resource_use.hpp"
#include "system/commands.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

/// Later failures get only their verdict and its reason.
constexpr std::size_t most_full_reports = 3;

void print_verdict(const Judgement& judgement) {
  const std::string words = verdict_words(judgement.verdict);
  if (!is_terminal(stdout) || !environment_variable("NO_COLOR").empty()) return print(words);
  write_in_colour(stdout, words, judgement.passed() ? Colour::green : Colour::red);
}

std::string why_taken_for_case(const SignsOfCase& signs) {
  const std::string text = signs.start == TextStart::number  ? "it starts with a number"
                           : signs.start == TextStart::empty ? "it is empty"
                                                             : "it cannot be read";
  const std::string why = signs.word.empty() ? "it is a broken link that may have led to a folder"
                                             : text + " and its path has the word " + quote(signs.word);
  return "This file was taken for a case's, as " + why +
         "; if it is none, move it away, or start its name with a dot.";
}

}  // namespace

CaseTester::CaseTester(const Options& options, const std::vector<CaseFiles>& cases, TestSummary& summary)
    : options_(options), summary_(summary) {
  // The answers are read before the first run, so that a program cannot pass by overwriting one.
  for (const CaseFiles& files : cases) {
    if (!files.answer.empty()) answers_.try_emplace(files.answer, files.answer, max_output_mebibytes);
  }
  if (!options.program.command.empty()) program_.emplace(options.program).build(Workload::few_runs);
}

void CaseTester::run_and_report(const CaseFiles& files) {
  const ProblemByFolder by_folder = problem_by_folder(files.folder);
  const Problem& problem = options_.chosen_problem != nullptr ? *options_.chosen_problem : *by_folder.problem;
  const std::string name = printable(files.input.empty() ? files.answer : files.input);
  // The report may run the program again, so the input is watched until that is over.
  const WatchedFile input(files.input, max_input_file_mebibytes);
  const std::optional<CaseResult> result = run_unless_skipped(problem, files, input);
  if (!result) {
    print(name + ": skipped\n");
    ++summary_.skipped;
    return;
  }
  const Judgement& judgement = result->judgement;
  const bool program_was_judged = program_ && judgement.verdict != Verdict::fail;
  print(name + ": ");
  print_verdict(judgement);
  print(" (" + milliseconds_text(result->run.process.time) + ')' +
        (program_was_judged && files.answer.empty() ? ", against lilypad's own answer\n" : "\n"));
  if (program_was_judged) summary_.resource_use.add({name, &problem, result->run.process});
  if (!judgement.passed()) {
    report_failure(problem, *result);
    if (files.signs) print(wrap_sentence(why_taken_for_case(*files.signs), 2));
    if (options_.chosen_problem == nullptr) look_for_another_problem(by_folder, files, *result);
  }
  summary_.add(name, judgement);
}

/// A fault in the case's files is its verdict, FAIL. A program that cannot be started throws instead.
std::optional<CaseResult> CaseTester::run_unless_skipped(const Problem& problem, const CaseFiles& files,
                                                         const WatchedFile& input) {
  const bool has_answer_file = !files.answer.empty();
  Case test;
  try {
    if (files.input.empty()) throw std::runtime_error("no input file");
    test.text = input.text();
    if (has_answer_file) test.answer = read_answer(text_source(answers_.at(files.answer).text()));
    test.input = read_input_with_note(problem, text_source(test.text, files.input));
    if (!has_answer_file && !program_) throw std::runtime_error("no answer file");
    const auto exact = program_ || options_.skip_overflow ? exact_answer(problem, test.input) : std::nullopt;
    if (options_.skip_overflow && (!exact || has_count_past_63_bits(problem, test.input, *exact)))
      return std::nullopt;
    if (!program_) return run_own_solver(options_.program.time_limit_for(problem), problem, std::move(test));
    if (has_answer_file) {
      check_answer_file(problem, test.input, test.answer, exact);
    } else if (exact) {
      test.answer = *exact;
    } else {
      throw std::runtime_error("no answer file, and the count is past lilypad's limit on digits");
    }
  } catch (const std::runtime_error& error) {
    return CaseResult{std::move(test), {}, {Verdict::fail, error.what()}};
  }
  return run_case(*program_, program_->settings_for(problem), problem, std::move(test));
}

void CaseTester::report_failure(const Problem& problem, const CaseResult& failure) {
  const Judgement& judgement = failure.judgement;
  if (judgement.verdict == Verdict::fail) {
    print("  " + problem.name + ": " + judgement.reason + '\n');
    return;
  }
  if (++full_reports_ <= most_full_reports)
    print(findings_text(problem, failure, findings_on(problem, failure)));
  print(verdict_line(problem, judgement));
}

Findings CaseTester::findings_on(const Problem& problem, const CaseResult& failure) {
  // Looking into a later failure with the same verdict would only say the same.
  const bool is_first = summary_.failures.count(failure.judgement.verdict) == 0;
  // Any advice on -p comes from the case itself, in `look_for_another_problem`.
  if (program_ && is_first)
    return findings_by_running_again(*program_, runner_, problem, failure, ProblemChoice::named);
  if (program_) return findings_without_running(*program_, problem, failure);
  Findings findings;
  if (is_first) findings.solution = helpful_solution(problem, failure);
  return findings;
}

void CaseTester::look_for_another_problem(const ProblemByFolder& chosen, const CaseFiles& files,
                                          const CaseResult& failure) {
  if (summary_.advice_on_problem.count(chosen.folder) != 0) return;
  // Without an answer file, only a program's output can tell Silver's ponds from Gold's.
  std::optional<std::string_view> answer;
  if (!files.answer.empty()) {
    answer = failure.test.answer;
  } else if (failure.judgement.verdict != Verdict::fail) {
    answer = failure.run.output;
  }
  const std::vector<std::string> fitting =
      other_problems_that_fit(*chosen.problem, failure.test.text, answer);
  if (!fitting.empty()) summary_.advice_on_problem[chosen.folder] = advice_to_name_problem(fitting, chosen);
}

}  // namespace lilypad::app
