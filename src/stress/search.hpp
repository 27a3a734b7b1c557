/// Looks for a small input on which a program fails.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "generating/plan.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/program.hpp"
#include "running/resource_use.hpp"
#include "sanitizing/sanitizer_runner.hpp"
#include "stress/checked_round.hpp"
#include "stress/stress_failure.hpp"

namespace lilypad::app {

struct SearchResult {
  ResourceUse resource_use;
  std::optional<StressFailure> failure = {};
  int cases_tried = 0;
  CheckedRound checked_round = {};
};

/// On a terminal, writes a line that the next one replaces. An empty one wipes it.
void show_progress(std::string line);

/// Runs the plan's cases until one fails. The search has a checked round unless the runner is null.
SearchResult find_failure(const Problem& problem, const Program& program, SanitizerRunner* runner,
                          Plan& plan);

/// A case that is only just too slow would pass next time, so a smaller one must take twice the limit.
RunSettings settings_for_shrinking(RunSettings settings, Verdict verdict);

/// Replaces the failure's case by the smallest found that fails in the same way.
void shrink_failure(const Problem& problem, const Program& program, SanitizerRunner* runner,
                    StressFailure& failure, std::uint64_t seed);

}  // namespace lilypad::app
