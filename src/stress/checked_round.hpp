/// Gives the first cases that the ordinary build has passed to the checked build, and counts the outcomes.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "stress/stress_failure.hpp"

namespace lilypad::app {

class CheckedRound {
 public:
  /// This stands for SanitizerRunner's `check`.
  using Check = std::function<SanitizerOutcome(const Case&)>;

  /// Cases must be added in the order of their numbers. Only as many as a suite has are kept.
  void add(const PlannedCase& planned) {
    if (cases_.size() < suite_size) cases_.push_back(planned);
  }

  /// The round comes after the regular cases, so that a failure that a judge would see is the one reported.
  /// But it comes before any shape that runs last, so that such a shape hides nothing.
  bool is_due_before(const Shape& next) const {
    return next.runs_last_unshrunk && outcomes_.size() < cases_.size() &&
           !cases_.back().shape.runs_last_unshrunk;
  }

  /// Checks the cases that have no outcome yet, until one fails. After a few time-outs, the rest count as too
  /// slow and are not run.
  std::optional<StressFailure> run(const Check& check) {
    constexpr int most_time_outs = 3;
    while (outcomes_.size() < cases_.size() && time_outs_ < most_time_outs) {
      const PlannedCase& planned = cases_[outcomes_.size()];
      const SanitizerOutcome& outcome = outcomes_.emplace_back(check(planned.test));
      if (outcome.kind == SanitizerOutcome::Kind::fault)
        return StressFailure{
            {planned.test, {}, outcome.judgement()}, planned.shape, static_cast<int>(outcomes_.size())};
      if (outcome.run.was_killed()) ++time_outs_;
    }
    outcomes_.resize(cases_.size(), {SanitizerOutcome::Kind::too_slow});
    return std::nullopt;
  }

  const std::vector<SanitizerOutcome>& outcomes() const { return outcomes_; }

 private:
  std::vector<PlannedCase> cases_;
  std::vector<SanitizerOutcome> outcomes_;
  int time_outs_ = 0;
};

}  // namespace lilypad::app
