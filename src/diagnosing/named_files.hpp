/// Finds out whether a program that failed uses named files in place of standard input and output.
#pragma once

#include <optional>

#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"
#include "running/rerun_budget.hpp"

namespace lilypad::app {

/// Returns the files that it reads and writes, if a run with them shows that it does. Every run is in a
/// scratch folder.
std::optional<FileNames> find_files_used(const Program& program, const Problem& problem,
                                         const CaseResult& failure, RerunBudget& budget);

}  // namespace lilypad::app
