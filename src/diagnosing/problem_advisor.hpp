/// Finds the -p that `test` should advise, for cases and files that are not of the problem that it chose.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/tested_case.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/lazy_program.hpp"
#include "running/rerun_budget.hpp"

namespace lilypad::app {

/// If -p named the problem, this gives no advice and runs nothing.
class ProblemAdvisor {
 public:
  ProblemAdvisor(ProblemChoice choice, LazyProgram& program);

  /// Keeps the first advice for each folder that chose a problem.
  void look_at_failure(const TestedCase& tested);

  /// Returns a sentence for each such folder.
  std::string advice_on_failures() const;

  /// Returns the clauses that advise -p for a file that is no case, or else an empty string.
  std::string advice_on_input(const ProblemByFolder& chosen, const std::string& input);

 private:
  std::vector<std::string> problems_of_failure(const TestedCase& tested);
  std::vector<std::string> problems_of_lone_input(const Problem& tried, const std::string& input);

  ProblemChoice choice_;
  LazyProgram& program_;
  RerunBudget budget_;                                   // All the runs that try another problem share this.
  std::map<std::string, std::string> advice_by_folder_;  // The default problem's has an empty key.
};

}  // namespace lilypad::app
