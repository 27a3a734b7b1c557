#include "diagnosing/smallest_failures.hpp"

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/findings.hpp"
#include "diagnosing/report.hpp"
#include "diagnosing/tested_case.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "files/printing.hpp"
#include "judging/watched_file.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"

namespace lilypad::app {
namespace {

/// Returns the parts of a failure that may be long, each under the scratch file in which it waits.
std::map<std::string, std::string*> long_texts_of(CaseResult& failure, const ScratchFolder& scratch) {
  const std::string stem = scratch.file(verdict_words(failure.judgement.verdict));
  return {{stem + ".input", &failure.test.text},
          {stem + ".answer", &failure.test.answer},
          {stem + ".output", &failure.run.output},
          {stem + ".errors", &failure.run.errors}};
}

/// A program starts as a copy of lilypad, so a large case in memory would hide the peaks of all later runs.
void move_to_scratch(CaseResult& failure, const ScratchFolder& scratch) {
  failure.test.input.reset();
  for (const auto& [file, text] : long_texts_of(failure, scratch)) write_file(file, std::exchange(*text, {}));
}

void read_from_scratch(CaseResult& failure, const Problem& problem, const ScratchFolder& scratch) {
  for (const auto& [file, text] : long_texts_of(failure, scratch)) *text = read_file(file);
  failure.test.input = problem.read(text_source(failure.test.text)).input;
}

}  // namespace

void SmallestFailures::add(TestedCase tested) {
  CaseResult& result = tested.result.value();
  const Verdict verdict = result.judgement.verdict;
  if (verdict == Verdict::fail) return;
  const Problem& problem = *tested.chosen.problem;
  const InputSize size{
      &problem, result.test.text.size(),
      problem.magnitude ? std::optional(problem.magnitude(result.test.input)) : std::nullopt};
  if (failures_.count(verdict) != 0 && !size.is_less_than(failures_.at(verdict).size)) return;
  if (program_.is_given()) move_to_scratch(result, program_.built().scratch());
  failures_.insert_or_assign(
      verdict, Failure{tested.files.name(), tested.input->has_changed(), size, std::move(result)});
}

void SmallestFailures::print_reports() {
  if (failures_.empty()) return;
  while (!failures_.empty()) {
    Failure failure = std::move(failures_.extract(failures_.begin()).mapped());
    const Problem& problem = *failure.size.problem;
    CaseResult& result = failure.result;
    if (program_.is_given()) read_from_scratch(result, problem, program_.built().scratch());
    // The program has run on other cases since this one's turn, and the report may run it again.
    std::optional<WatchedFile> input;
    if (!failure.input_has_changed) input.emplace(FileText{failure.input_file, result.test.text});
    print('\n' + report_heading(failure.input_file, result.judgement) + input_text(result.test.text));
    print(program_.is_given() ? findings_on_program(problem, result)
                              : answer_file_text(result, helpful_solution(problem, result)));
  }
  print("\n");
}

std::string SmallestFailures::findings_on_program(const Problem& problem, const CaseResult& failure) {
  // Any advice on -p comes from the cases themselves, through `ProblemAdvisor`.
  const Findings findings =
      findings_by_running_again(program_.built(), runner_, problem, failure, ProblemChoice::named);
  return findings_text(problem, failure, findings) + advice_on_large_pond(problem, failure, findings);
}

}  // namespace lilypad::app
