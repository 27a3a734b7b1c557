/// Runs a case on a program's checked build, which passes it, finds a fault, or says why it could not tell.
#pragma once

#include <array>
#include <string>
#include <utility>

#include "building/c_compiler.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "sanitizing/checked_build.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "system/process.hpp"

namespace lilypad::app {

class SanitizerRunner {
 public:
  /// Starts the compiler, so the ordinary build may be made meanwhile. The program must outlive this object.
  SanitizerRunner(const Program& program, const CCompiler& compiler) : program_(program), build_(compiler) {}

  /// Waits for the compiler. No case can be checked unless this has returned true.
  bool finish_building() { return build_.finish_building(); }

  const CheckedBuild& build() const { return build_; }

  /// Looks for a fault in a case that the ordinary build has passed, with both fills of the heap.
  SanitizerOutcome check(const Problem& problem, const Case& test);

  /// Looks for every cause of a failure, each with its line, within the budget of its report.
  SanitizerOutcome investigate(const Problem& problem, const CaseResult& failure, RerunBudget& budget);

 private:
  struct Job {
    const Problem& problem;
    const Case& test;
    Fill fill;
  };

  std::pair<Job, SanitizerOutcome> try_both_heap_fills(const Problem& problem, const Case& test,
                                                       RerunBudget& budget);
  SanitizerOutcome look_for_unset_variable(const Job& job, SanitizerOutcome outcome, RerunBudget& budget);
  std::array<SanitizerOutcome, 2> run_twice(const Job& job, Fill second_fill, StackTraces traces,
                                            RerunBudget& budget);
  SanitizerOutcome judge(const Job& job, const RunSettings& settings, const Run& run,
                         const std::string& log_folder) const;

  const Program& program_;
  CheckedBuild build_;
};

}  // namespace lilypad::app
