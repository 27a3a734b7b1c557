/// The one table of problems.
#pragma once

#include <string_view>
#include <vector>

#include "problems/problem.hpp"

namespace lilypad::app {

Problem silver_problem();

/// The first is the default.
const std::vector<Problem>& all_problems();

/// By name or alias, in any letter case. Null if there is none.
const Problem* find_problem(std::string_view name);

}  // namespace lilypad::app
