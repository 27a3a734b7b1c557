/// Gives the first cases that the ordinary build has passed to the checked build, and counts the outcomes.
#pragma once

#include <array>
#include <cstddef>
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
  // These stand for SanitizerRunner's `check` and `check_two`.
  using CheckOne = std::function<SanitizerOutcome(const Case&)>;
  using CheckTwo = std::function<std::array<SanitizerOutcome, 2>(const Case&, const Case&)>;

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
  std::optional<StressFailure> run(const CheckOne& check_one, const CheckTwo& check_two) {
    constexpr int most_time_outs = 3;
    // The smallest cases are quick, and each may be the only one of its kind, so they get both fills of the
    // heap. The others get one each, which halves their time.
    constexpr std::size_t cases_with_both_fills = 20;
    while (outcomes_.size() < cases_.size() && time_outs_ < most_time_outs) {
      const std::size_t first = outcomes_.size();
      if (first < cases_with_both_fills || first + 1 == cases_.size()) {
        outcomes_.push_back(check_one(cases_[first].test));
      } else {
        const std::array pair = check_two(cases_[first].test, cases_[first + 1].test);
        outcomes_.insert(outcomes_.end(), pair.begin(), pair.end());
      }
      for (std::size_t index = first; index < outcomes_.size(); ++index) {
        const SanitizerOutcome& outcome = outcomes_[index];
        if (outcome.kind == SanitizerOutcome::Kind::fault)
          return StressFailure{{cases_[index].test, {}, outcome.judgement()},
                               cases_[index].shape,
                               static_cast<int>(index) + 1};
        if (outcome.run.was_killed()) ++time_outs_;
      }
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
