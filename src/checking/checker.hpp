/// Runs a case on a program's checked build, which passes it, finds a fault, or says why it could not tell.
#pragma once

#include <array>
#include <string>

#include "building/c_compiler.hpp"
#include "checking/check_outcome.hpp"
#include "checking/checked_build.hpp"
#include "model/problem.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "system/process.hpp"

namespace lilypad::app {

class Checker {
 public:
  /// Starts the compiler, so the ordinary build may be made meanwhile. The program must outlive this object.
  Checker(const Program& program, const CCompiler& compiler) : program_(program), build_(compiler) {}

  /// Waits for the compiler. No case can be checked unless this is true.
  bool is_possible();

  const CheckedBuild& build() const { return build_; }

  /// A case that is known to fail comes with the budget of its report, and has every cause and line looked
  /// for. If the pattern gives the outcome of `ordinary` again, that spares the build with zeros.
  CheckOutcome check(const Problem& problem, const Case& test, RerunBudget* budget = nullptr,
                     const Run* ordinary = nullptr);

  /// This is `check` for two cases, in half the time if both pass.
  std::array<CheckOutcome, 2> check_both(const Problem& problem, const Case& one, const Case& other);

 private:
  struct Job {
    const Problem& problem;
    const Case& test;
    Fill fill = Fill::pattern;
  };

  std::array<CheckOutcome, 2> run_both(const std::array<Job, 2>& jobs, StackTraces traces,
                                       RerunBudget* budget);
  CheckOutcome judge(const Job& job, const RunSettings& settings, const Run& run,
                     const std::string& log_folder) const;

  const Program& program_;
  CheckedBuild build_;
};

}  // namespace lilypad::app
