/// The report on a failed case, which `test` and `stress` share.
#pragma once

#include <string>

#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"

namespace lilypad::app {

struct ReportOptions {
  bool problem_is_guessed = false;  // The command line has no -p.
  bool is_first_case = false;
  bool investigate = true;  // This adds a solution, a second run, and what the checked build finds.
};

/// Returns the indented line that gives the verdict and its reason.
std::string verdict_line(const Problem& problem, const Judgement& judgement);

/// Returns indented lines on the cause, with the most telling last. `program` is null for lilypad's own
/// solver.
std::string failure_details(const Problem& problem, const Program* program, const CaseResult& failure,
                            ReportOptions options);

}  // namespace lilypad::app
