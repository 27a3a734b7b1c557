#include "diagnosing/problem_advisor.hpp"

#include <string>
#include <vector>

#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/tested_case.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/lazy_program.hpp"
#include "text/screen.hpp"

namespace lilypad::app {

ProblemAdvisor::ProblemAdvisor(ProblemChoice choice, LazyProgram& program)
    : choice_(choice), program_(program), budget_(program.options().time_limit_for(default_problem())) {}

void ProblemAdvisor::look_at_failure(const TestedCase& tested) {
  const ProblemByFolder& chosen = tested.chosen;
  if (choice_ == ProblemChoice::named || advice_by_folder_.count(chosen.folder) != 0) return;
  const std::vector<std::string> fitting = problems_of_failure(tested);
  if (!fitting.empty()) advice_by_folder_[chosen.folder] = advice_to_name_problem(fitting, chosen);
}

std::string ProblemAdvisor::advice_on_failures() const {
  std::string text;
  for (const auto& [folder, advice] : advice_by_folder_)
    text += wrap_sentence("The problem " + advice + '.', 0);
  return text;
}

std::string ProblemAdvisor::advice_on_input(const ProblemByFolder& chosen, const std::string& input) {
  if (choice_ == ProblemChoice::named) return "";
  const std::vector<std::string> fitting = problems_of_lone_input(*chosen.problem, input);
  return fitting.empty() ? "" : advice_to_name_problem(fitting, chosen);
}

std::vector<std::string> ProblemAdvisor::problems_of_failure(const TestedCase& tested) {
  const Problem& tried = *tested.chosen.problem;
  const CaseResult& failure = tested.result.value();
  if (!tested.ran_program) {
    return tested.files.answer ? other_problems_that_fit(tried, failure.test.text, failure.test.answer)
                               : problems_of_lone_input(tried, failure.test.text);
  }
  // A program runs only if any answer file is right, and such a file settles the problem.
  if (tested.files.answer || !failure.judgement.blames_output()) return {};
  return other_problems_that_fit(tried, failure.test.text, failure.run.output);
}

/// A folder may hold inputs of problems that COMMAND does not solve, so it must first pass this one.
std::vector<std::string> ProblemAdvisor::problems_of_lone_input(const Problem& tried,
                                                                const std::string& input) {
  std::vector<std::string> fitting = other_problems_that_fit(tried, input);
  if (fitting.empty() || !program_.is_given()) return fitting;
  return problems_that_it_passes_as(program_.built(), fitting, input, budget_);
}

}  // namespace lilypad::app
