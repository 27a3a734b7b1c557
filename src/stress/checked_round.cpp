#include "stress/checked_round.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "diagnosing/check_outcome.hpp"
#include "generating/plan.hpp"
#include "model/shape.hpp"
#include "system/system.hpp"

namespace lilypad::app {

void CheckedRound::add(const PlannedCase& planned) {
  if (cases_.size() < suite_size) cases_.push_back(planned);
}

bool CheckedRound::is_due_before(const Shape& next) const {
  return next.runs_last_unshrunk && outcomes_.size() < cases_.size() &&
         !cases_.back().shape.runs_last_unshrunk;
}

std::optional<CheckedRound::Failure> CheckedRound::run(const CheckBoth& check_both) {
  constexpr int most_time_outs = 3;
  while (outcomes_.size() < cases_.size() && time_outs_ < most_time_outs) {
    const std::size_t first = outcomes_.size();
    const std::size_t last = std::min(first + 1, cases_.size() - 1);  // A lone case is paired with itself.
    const std::array pair = check_both(cases_[first], cases_[last]);
    for (std::size_t index = first; index <= last; ++index) {
      const CheckOutcome& outcome = outcomes_.emplace_back(pair[index - first]);
      if (outcome.fault) return Failure{cases_[index], static_cast<int>(index) + 1, *outcome.fault};
      if (outcome.process.kind == ProcessResult::Kind::killed) ++time_outs_;
    }
  }
  outcomes_.resize(cases_.size(), {CheckOutcome::Kind::too_slow});
  return std::nullopt;
}

}  // namespace lilypad::app
