/// Finds out why a case failed. The result is data, which report.hpp puts into words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checking/check_log.hpp"
#include "checking/checker.hpp"
#include "diagnosing/compiler_warnings.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {

/// Each is given only on evidence, since a wrong hint is worse than none.
enum class Hint { python_2, exit_status, i64d };

struct Findings {
  // The failure shows these by itself.
  std::vector<Hint> hints;
  std::optional<std::string> why_illegal;    // This is set if the case is not legal for the judge.
  const Problem* fitting_problem = nullptr;  // The output is right for this other problem.
  bool ignored_input = false;                // It is certain that it read nothing from standard input.
  std::optional<double> unrounded_answer;    // This is set if the output is off by one.
  std::vector<Warning> format_warnings;
  SourceFile source;  // The places of the warnings and the causes are in this.

  // These take more runs, or more work.
  std::string solution;            // This is from `explain`.
  std::optional<FileNames> files;  // A run with these files showed that it uses them.
  std::optional<CaseResult> different_second_run;
  std::vector<Diagnostic> causes;  // The checked build found these.
  std::vector<Warning> unset_warnings;
};

/// Returns what a program's failure shows by itself. `chosen` is the problem that -p named, or null.
Findings findings_without_running(const Program& program, const Problem& problem, const CaseResult& failure,
                                  const Problem* chosen);

/// Returns that, and what running the case again in other ways shows. It makes the checker if it needs one.
Findings findings_by_running_again(const Program& program, std::optional<Checker>& checker,
                                   const Problem& problem, const CaseResult& failure, const Problem* chosen);

/// Returns the first fault, any proof of an unset variable, and the first error in arithmetic that could have
/// caused the failure, in their order.
std::vector<Diagnostic> likely_causes(const std::vector<Diagnostic>& diagnostics, const Judgement& failure);

/// Returns a solution if seeing one would help with this failure, or else an empty string.
std::string helpful_solution(const Problem& problem, const CaseResult& failure);

/// Returns the first other problem that the text is an input of, and for which the output is right, or null.
const Problem* other_fitting_problem(const Problem& problem, const std::string& text,
                                     const std::string& output);

}  // namespace lilypad::app
