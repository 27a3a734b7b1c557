/// Looks for a small input on which a program fails.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "checking/check_outcome.hpp"
#include "checking/checker.hpp"
#include "files/terminal.hpp"
#include "generating/plan.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "running/resource_use.hpp"
#include "stress/checked_round.hpp"

namespace lilypad::app {

struct StressFailure {
  CaseResult result;
  Shape shape;
  int case_number;

  bool is_worth_shrinking() const {
    return !shape.runs_last_unshrunk && !is_too_large_to_rerun(result.run.process);
  }
};

/// A case that is only just too slow would pass next time, so a smaller one must take twice the limit.
RunSettings settings_for_shrinking(RunSettings settings, Verdict verdict);

class FailureSearch {
 public:
  /// The search has a checked round unless the checker is null.
  FailureSearch(const Problem& problem, const Program& program, Checker* checker);

  /// Runs the plan's cases until one fails.
  std::optional<StressFailure> find_failure(Plan& plan);

  /// Replaces the failure's case by the smallest found that fails in the same way.
  void shrink_failure(StressFailure& failure, std::uint64_t seed) const;

  int cases_tried() const { return cases_tried_; }
  const std::vector<CheckOutcome>& check_outcomes() const { return checked_round_.outcomes(); }
  const ResourceUse& resource_use() const { return resource_use_; }

 private:
  std::optional<StressFailure> run_checked_round(Progress& progress);

  const Problem& problem_;
  const Program& program_;
  Checker* checker_;
  CheckedRound checked_round_;
  SeenTexts tried_;
  ResourceUse resource_use_;
  int cases_tried_ = 0;
};

}  // namespace lilypad::app
