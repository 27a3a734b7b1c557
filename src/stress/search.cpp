#include "stress/search.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "checking/check_outcome.hpp"
#include "checking/checker.hpp"
#include "files/terminal.hpp"
#include "generating/plan.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "stress/shrinker.hpp"

namespace lilypad::app {

RunSettings settings_for_shrinking(RunSettings settings, Verdict verdict) {
  if (verdict == Verdict::time_limit_exceeded) settings.time_limit *= 2;
  return settings;
}

FailureSearch::FailureSearch(const Problem& problem, const Program& program, Checker* checker)
    : problem_(problem),
      program_(program),
      checker_(checker),
      resource_use_{program.options().memory_limit_mebibytes} {}

std::optional<StressFailure> FailureSearch::find_failure(Plan& plan) {
  Progress progress;
  const RunSettings settings = program_.settings_for(problem_);
  while (const std::optional<PlannedCase> planned = plan.next()) {
    if (checked_round_.is_due_before(planned->shape)) {
      if (auto failure = run_checked_round(progress)) return failure;
    }
    const std::string name = "case " + std::to_string(++cases_tried_);
    progress.show(name + ": " + planned->shape.name);
    tried_.add(planned->test.text);
    CaseResult result = run_case(program_, settings, problem_, planned->test, planned->answer);
    resource_use_.add({name, problem_.limits, result.run.process});
    if (!result.judgement.passed()) return StressFailure{std::move(result), planned->shape, cases_tried_};
    if (checker_ != nullptr) checked_round_.add(*planned);
  }
  return run_checked_round(progress);
}

std::optional<StressFailure> FailureSearch::run_checked_round(Progress& progress) {
  const auto failure = checked_round_.run([&](const PlannedCase& one, const PlannedCase& other) {
    progress.show("case " + std::to_string(check_outcomes().size() + 1) + ", on the checked build");
    return checker_->check_both(problem_, one, other);
  });
  if (!failure) return std::nullopt;
  const PlannedCase& planned = failure->planned;
  return StressFailure{
      {planned.test, planned.answer, {}, failure->judgement}, planned.shape, failure->case_number};
}

void FailureSearch::shrink_failure(StressFailure& failure, std::uint64_t seed) const {
  Progress progress;
  const RunSettings settings = program_.settings_for(problem_);
  const RunSettings generous = settings_for_shrinking(settings, failure.result.judgement.verdict);
  const bool is_fault = failure.result.judgement.fault.has_value();
  const auto run = [&](Case test, std::string answer) -> CaseResult {
    if (!is_fault) return run_case(program_, generous, problem_, std::move(test), std::move(answer));
    const CheckOutcome outcome = checker_->check(problem_, test, answer);
    return {std::move(test),
            std::move(answer),
            {},
            outcome.kind == CheckOutcome::Kind::fault ? outcome.judgement() : Judgement()};
  };
  int runs = 0;
  bool took_too_much_memory = false;
  const SameFailure same_failure = [&](Case test, std::string answer) -> std::optional<CaseResult> {
    progress.show("case " + std::to_string(failure.case_number) + " fails; shrinking it, run " +
                  std::to_string(++runs));
    if (took_too_much_memory) return std::nullopt;
    CaseResult result = run(std::move(test), std::move(answer));
    took_too_much_memory = is_too_large_to_rerun(result.run.process);
    return have_same_symptom(result, failure.result) ? std::optional(std::move(result)) : std::nullopt;
  };
  const std::string first_text = failure.result.test.text;
  failure.result =
      shrink(problem_, failure.result, failure.shape, seed, is_fault ? SeenTexts() : tried_, same_failure);
  if (took_too_much_memory || failure.result.test.text == first_text) return;
  if (generous.time_limit == settings.time_limit && !is_fault) return;
  // The report should tell of the user's own build and time limit, if the smaller case fails with those too.
  CaseResult ordinary = run_case(program_, settings, problem_, failure.result.test, failure.result.answer);
  if (!ordinary.judgement.passed()) failure.result = std::move(ordinary);
}

}  // namespace lilypad::app
