#include "diagnosing/assumed_problem.hpp"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "generating/plan.hpp"
#include "judging/answer_file.hpp"
#include "judging/compare.hpp"
#include "model/answer.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

/// Returns the input with plain characters and line ends, as a strict reader wants them.
std::string with_clean_lines(std::string_view input) {
  const std::string decoded = read_answer(text_source(input));
  std::string clean;
  for (const std::string_view line : lines_of(decoded)) clean.append(line) += '\n';
  return clean;
}

enum class Reading { strict, forgiving };

bool fits(const Problem& problem, std::string_view text, Reading reading,
          std::optional<std::string_view> answer) try {
  const Input input = reading == Reading::strict ? problem.read_strictly(text_source(text))
                                                 : problem.read(text_source(text)).input;
  return !answer || judge_answer_file(problem, input, *answer, exact_answer(problem, input)).passed();
} catch (const InputError&) {
  return false;
}

bool passes_as(const Program& program, const Problem& problem, const std::string& input,
               RerunBudget& budget) try {
  CaseResult trial;
  trial.test = {input, problem.read(text_source(input)).input};
  trial.test.answer = problem.answer(trial.test.input);
  const std::optional<CaseResult> result =
      rerun_case(program, program.settings_for(problem), problem, trial, budget);
  return result && result->judgement.passed();
} catch (const InputError&) {
  return false;
}

/// Every problem may print -1, so only the values of a solution show which one a program solves.
bool has_values_of_its_problem(const CaseResult& result) {
  return !result.judgement.field.empty() || (result.judgement.passed() && !result.test.has_no_solution());
}

}  // namespace

ProblemByFolder problem_of_cases(const Problem* named, const std::filesystem::path& folder) {
  return named != nullptr ? ProblemByFolder{named} : problem_by_folder(folder);
}

Source copying_start_to(std::string& start, Source source, std::size_t least_bytes) {
  if (source.interactive) return source;
  source.read = [&start, least_bytes, read = std::move(source.read)] {
    const std::string_view chunk = read();
    if (start.size() < least_bytes) start += chunk;
    return chunk;
  };
  return source;
}

void read_without_loading(const Problem& problem, const std::string& file, std::string& start) {
  problem.read(copying_start_to(start, open_source(file)));
}

std::vector<std::string> other_problems_that_fit(const Problem& tried, std::string_view input,
                                                 std::optional<std::string_view> answer) {
  const Reading reading = answer && lines_of(*answer) != Lines{"-1"} ? Reading::forgiving : Reading::strict;
  const std::string clean = reading == Reading::strict ? with_clean_lines(input) : "";
  if (reading == Reading::strict) input = clean;
  std::vector<std::string> names;
  for (const Problem& problem : all_problems()) {
    if (problem.name != tried.name && fits(problem, input, reading, answer)) names.push_back(problem.name);
  }
  // This comes last, since it may solve a large pond again.
  if (!names.empty() && fits(tried, input, reading, answer)) names.clear();
  return names;
}

std::vector<std::string> problems_that_it_passes_as(const Program& program,
                                                    const std::vector<std::string>& names,
                                                    const std::string& input, RerunBudget& budget) {
  std::vector<std::string> passed;
  for (const std::string& name : names) {
    if (passes_as(program, *find_problem(name), input, budget)) passed.push_back(name);
  }
  return passed;
}

bool may_solve_another_problem(const Program& program, const Problem& problem, const CaseResult& failure,
                               RerunBudget& budget) {
  if (has_values_of_its_problem(failure)) return false;
  Plan plan(problem, problem.shapes(), 1, suite_size);
  CaseResult small;
  do {
    small.test = plan.next().value().test;
  } while (small.test.has_no_solution());
  const std::optional<CaseResult> trial =
      rerun_case(program, program.settings_for(problem), problem, small, budget);
  return trial ? !has_values_of_its_problem(*trial) : failure.judgement.verdict == Verdict::wrong_format;
}

std::string advice_to_give_option(const std::vector<std::string>& fitting) {
  return "give -p " + joined(fitting, " or -p ");
}

std::string advice_to_name_problem(const std::vector<std::string>& fitting, const ProblemByFolder& chosen) {
  return chosen.problem->name +
         (chosen.folder.empty() ? " was assumed, as no problem was named; "
                                : " was chosen by the folder " + printable(chosen.folder) + "; ") +
         (fitting.empty() ? "if the program solves another one, give -p"
                          : "the case has another one's format, so " + advice_to_give_option(fitting));
}

}  // namespace lilypad::app
