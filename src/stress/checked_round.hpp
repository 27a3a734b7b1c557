/// Gives the first cases that the ordinary build has passed to the checked build, and counts the outcomes.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "diagnosing/check_outcome.hpp"
#include "diagnosing/diagnostics.hpp"
#include "generating/plan.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

class CheckedRound {
 public:
  using CheckBoth = std::function<std::array<CheckOutcome, 2>(const PlannedCase&, const PlannedCase&)>;

  struct Failure {
    PlannedCase planned;
    int case_number;
    Diagnostic fault;
  };

  /// Cases must be added in the order of their numbers. Only as many as a suite has are kept.
  void add(const PlannedCase& planned);

  /// The round comes after the regular cases, so that a failure that a judge would see is the one reported.
  /// But it comes before any shape that runs last, so that such a shape hides nothing.
  bool is_due_before(const Shape& next) const;

  /// Checks the cases that have no outcome yet, until one fails. After a few time-outs, the rest count as too
  /// slow and are not run.
  std::optional<Failure> run(const CheckBoth& check_both);

  const std::vector<CheckOutcome>& outcomes() const { return outcomes_; }

 private:
  std::vector<PlannedCase> cases_;
  std::vector<CheckOutcome> outcomes_;
  int time_outs_ = 0;
};

}  // namespace lilypad::app
