/// The parts of `stress`'s report that `test` does not have. Nothing here runs a program.
#pragma once

#include <string>
#include <vector>

#include "diagnosing/check_outcome.hpp"
#include "model/problem.hpp"
#include "stress/saving.hpp"
#include "stress/search.hpp"
#include "system/system.hpp"

namespace lilypad::app {

/// Names the case, and shows its input if that fits a screen or could not be saved.
std::string case_text(const Problem& problem, const StressFailure& failure, const CaseSaver& saver);

/// Says that only the checked build fails the case. `build` makes such a build without lilypad, or is empty.
std::string checked_only_text(const Arguments& build, const CaseSaver& saver);

/// Says how many cases the checked build passed, and how many could not be checked, for each reason.
std::string describe(const std::vector<CheckOutcome>& outcomes);

}  // namespace lilypad::app
