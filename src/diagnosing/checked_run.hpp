/// Runs cases on a program's checked build.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "building/checked_build.hpp"
#include "diagnosing/check_outcome.hpp"
#include "diagnosing/diagnostics.hpp"
#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"

namespace lilypad::app {

class CheckedRunner {
 public:
  /// The program must have a checked build. Any budget must outlive this object, and limits all its runs.
  CheckedRunner(const Program& program, const Problem& problem, RerunBudget* budget = nullptr);

  const SourceFile& source() const { return source_; }

  CheckOutcome check(const Case& test, const std::string& answer) const;

  /// Runs two cases at once, which halves the wait, and gives a full check only to one that does not pass.
  std::array<CheckOutcome, 2> check_both(const PlannedCase& one, const PlannedCase& other) const;

  /// Returns what could have caused a failure, in the order in which it happened. This may run the compiler.
  std::vector<Diagnostic> find_causes(const CaseResult& failure) const;

 private:
  struct Job {
    const Case& test;
    const std::string& answer;
    Fill fill;
  };

  std::array<CheckedRun, 2> run_both(const std::array<Job, 2>& jobs, StackTraces traces) const;
  RunTwice runs_of(const Case& test, const std::string& answer,
                   StackTraces traces = StackTraces::addresses) const;

  const Program& program_;
  const Problem& problem_;
  RerunBudget* budget_;
  SourceFile source_;
};

}  // namespace lilypad::app
