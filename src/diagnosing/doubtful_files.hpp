/// Says why the files that stay in doubt were not run.
#pragma once

#include <string>
#include <vector>

#include "diagnosing/problem_advisor.hpp"
#include "judging/lone_file.hpp"
#include "model/problem.hpp"

namespace lilypad::app {

/// Returns a heading, a reason for each of the first few files, and the names of the others. It returns
/// nothing if there are no files. `named_problem` is that of -p, or null.
std::string doubtful_files_text(const std::vector<ListedFile>& files, const Problem* named_problem,
                                ProblemAdvisor& advisor);

}  // namespace lilypad::app
