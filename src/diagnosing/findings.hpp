/// Finds out why a case failed. The result is data, which report.hpp puts into words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/named_files.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "sanitizing/sanitizer_runner.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {

struct Findings {
  // The failure shows these by itself.
  std::optional<std::string> why_illegal;  // This is set if the case is not legal for the judge.
  bool ignored_input = false;              // It is certain that it read nothing from standard input.
  bool was_given_files = false;
  bool prints_with_i64d = false;
  bool script_line_ends_in_cr = false;  // This is set only after a runtime error.
  std::vector<Diagnostic> format_warnings;
  SourceFile source;  // The lines of the warnings and the causes are in this.

  // These take more runs, or more work.
  std::string solution;  // This is from `explain`.
  std::optional<InputAndOutput>
      input_and_output;  // A run showed that it uses these, and not those it was given.
  std::optional<CaseResult> different_second_run;
  bool may_solve_another_problem = false;
  std::vector<Diagnostic> causes;  // The checked build found these.
  std::vector<Diagnostic> unset_warnings;
};

/// Returns what a program's failure shows by itself, and what running the case again in other ways shows. It
/// makes the checked build if it needs one.
Findings findings_by_running_again(const Program& program, std::optional<SanitizerRunner>& runner,
                                   const Problem& problem, const CaseResult& failure, ProblemChoice choice);

/// Returns the first fault, any proof of an unset variable, and the first error in arithmetic that could have
/// caused the failure, in their order.
std::vector<Diagnostic> likely_causes(const std::vector<Diagnostic>& diagnostics, const Judgement& failure);

/// Returns a solution if seeing one would help with this failure, or else an empty string.
std::string helpful_solution(const Problem& problem, const CaseResult& failure);

}  // namespace lilypad::app
