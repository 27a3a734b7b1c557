/// Finds out whether a program that failed looks for its case in another place than it was given.
#pragma once

#include <optional>

#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"
#include "running/rerun_budget.hpp"

namespace lilypad::app {

/// This is where a program reads its case and writes its answer.
struct InputAndOutput {
  std::optional<FileNames> files;  // Without these, it uses standard input and output.
};

/// Returns another input and output than the user chose, if a run with them shows that the program uses them.
/// Every run is in a scratch folder.
std::optional<InputAndOutput> find_input_and_output(const Program& program, const Problem& problem,
                                                    const CaseResult& failure, RerunBudget& budget);

}  // namespace lilypad::app
