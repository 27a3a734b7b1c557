#include "running/stress_run.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "files/terminal.hpp"
#include "generating/plan.hpp"
#include "model/judgement.hpp"
#include "model/shape.hpp"
#include "running/case_result.hpp"
#include "running/checked_run.hpp"
#include "running/program.hpp"
#include "running/shrinker.hpp"

namespace lilypad::app {

std::optional<StressFailure> StressRun::find_failure(Plan& plan) {
  Progress progress;
  const RunSettings settings = program_.settings_for(problem_);
  while (std::optional<PlannedCase> planned = plan.next()) {
    if (planned->shape.runs_last_unshrunk && !to_check_.empty() &&
        !to_check_.back().shape.runs_last_unshrunk) {
      if (auto failure = run_checked_round(progress)) return failure;
    }
    const std::string name = "case " + std::to_string(++cases_tried_);
    progress.show(name + ": " + planned->shape.name);
    tried_.add(planned->test.text);
    if (with_checked_round_ && cases_tried_ <= suite_size) to_check_.push_back(*planned);
    CaseResult result =
        run_case(program_, settings, problem_, std::move(planned->test), std::move(planned->answer));
    resource_use_.add(problem_, name, result.run.process);
    if (!result.judgement.passed())
      return StressFailure{std::move(result), planned->shape, cases_tried_, false};
  }
  return run_checked_round(progress);
}

std::optional<StressFailure> StressRun::run_checked_round(Progress& progress) {
  std::vector<PlannedCase> cases = std::exchange(to_check_, {});
  int number = cases_checked_;
  const auto show_progress = [&] {
    progress.show("case " + std::to_string(number + 1) + ", on the checked build");
  };
  // Cases run two at a time until a pair does not pass. From there on, each runs alone and gets a verdict.
  auto planned = cases.begin();
  for (; cases.end() - planned >= 2; planned += 2, number += 2, cases_checked_ += 2) {
    show_progress();
    if (!both_pass_checks(program_, problem_, planned[0], planned[1])) break;
  }
  // A run that the checks make too slow proves nothing, so after a few of those the round is given up.
  constexpr int most_unfinished = 3;
  for (int unfinished = 0; planned != cases.end(); ++planned, ++number) {
    show_progress();
    CaseResult result =
        run_checked_case(program_, problem_, std::move(planned->test), std::move(planned->answer));
    if (!result.judgement.passed()) return StressFailure{std::move(result), planned->shape, number + 1, true};
    if (!result.run.was_killed()) ++cases_checked_;
    if (result.run.was_killed() && ++unfinished == most_unfinished) break;
  }
  return std::nullopt;
}

void StressRun::shrink_failure(StressFailure& failure, std::uint64_t seed) {
  Progress progress;
  const RunSettings settings = program_.settings_for(problem_);
  const Judgement first = failure.result.judgement;
  const bool is_slow = first.verdict == Verdict::time_limit_exceeded;
  // A case that is only just too slow would pass next time, so a smaller one must take twice the limit.
  RunSettings generous = settings;
  if (is_slow) generous.time_limit *= 2;
  int runs = 0;
  const CaseRunner runner = [&](Case test, std::string answer) {
    progress.show("case " + std::to_string(failure.case_number) + " fails; shrinking it, run " +
                  std::to_string(++runs));
    if (failure.only_on_checked_build)
      return run_checked_case(program_, problem_, std::move(test), std::move(answer));
    return run_case(program_, generous, problem_, std::move(test), std::move(answer));
  };
  failure.result = shrink(problem_, failure.result, failure.shape, seed,
                          failure.only_on_checked_build ? SeenTexts() : tried_, runner);
  if (!is_slow && !failure.only_on_checked_build) return;
  // The report should tell of the user's own build and time limit, if the smaller case fails with those too.
  CaseResult ordinary = run_case(program_, settings, problem_, failure.result.test, failure.result.answer);
  if (!ordinary.judgement.passed())
    failure = {std::move(ordinary), failure.shape, failure.case_number, false};
}

}  // namespace lilypad::app
