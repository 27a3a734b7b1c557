/// Finds out whether a failure comes from the choice of problem, where -p did not make it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/files.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"

namespace lilypad::app {

/// Says whether -p named the problem, or else a folder or the default chose it.
enum class ProblemChoice { named, assumed };

/// Returns the problem that -p names, if that is not null, or else the folder's, or else the default.
ProblemByFolder problem_of_cases(const Problem* named, const std::filesystem::path& folder);

/// Returns a source that also copies its chunks into `start`, until that has `least_bytes`. The first chunk
/// alone holds all of a judge's input. Typed input is not copied, since a line is only a part of it.
Source copying_start_to(std::string& start, Source source, std::size_t least_bytes = 1);

/// Throws if the file is no input. Only its first block is kept, in `start`, so a long log is never loaded.
void read_without_loading(const Problem& problem, const std::string& file, std::string& start);

/// Returns the names of the problems that have this input, and this as a right answer to it. There are none
/// if the problem that was tried is such a one.
///
/// A cut-off pond would read as many a list of numbers, and -1 answers most of those. So unless an answer
/// with a solution's values shows the problem, the input must have that problem's own lines and limits.
std::vector<std::string> other_problems_that_fit(const Problem& tried, std::string_view input,
                                                 std::optional<std::string_view> answer = {});

/// Runs the program on the input as each of the named problems, while the budget lasts. Returns the names of
/// those as which it passes.
std::vector<std::string> problems_that_it_passes_as(const Program& program,
                                                    const std::vector<std::string>& names,
                                                    const std::string& input, RerunBudget& budget);

/// Says whether the program gives no answer of this problem's form, even to a small case that has a solution.
bool may_solve_another_problem(const Program& program, const Problem& problem, const CaseResult& failure,
                               RerunBudget& budget);

/// Returns a clause such as "give -p gold".
std::string advice_to_give_option(const std::vector<std::string>& fitting);

/// Returns the clauses that advise -p, for a case that fits these problems, or else for a program.
std::string advice_to_name_problem(const std::vector<std::string>& fitting,
                                   const ProblemByFolder& chosen = {});

}  // namespace lilypad::app
