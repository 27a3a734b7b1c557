/// The one table of problems.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"

namespace lilypad::app {

Problem silver_problem();
Problem gold_problem();
Problem bronze_problem();
Problem steps_problem();
Problem metro_problem();
Problem digit_square_problem();
Problem money_problem();
Problem hay_barn_problem();
Problem knights_problem();
Problem packing_problem();

/// This does not use the table, since filling that is a measurable part of a run on a small pond.
const Problem& default_problem();

const std::vector<Problem>& all_problems();

/// Finds a problem by name or alias, in any letter case. Returns null if there is none.
const Problem* find_problem(std::string_view name);

struct ProblemByFolder {
  const Problem* problem = &default_problem();
  std::string folder = {};  // This folder names the problem. It is empty if none does.
};

/// Takes an absolute path, and returns the problem of the innermost folder in it that names one, or else the
/// default. A link's own name comes before the names of the folders that it leads to.
ProblemByFolder problem_by_folder(const std::filesystem::path& case_folder);

}  // namespace lilypad::app
