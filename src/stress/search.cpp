#include "stress/search.hpp"

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <utility>

#include "generating/plan.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "sanitizing/sanitizer_runner.hpp"
#include "stress/checked_round.hpp"
#include "stress/shrinker.hpp"
#include "stress/stress_failure.hpp"
#include "system/streams.hpp"
#include "text/screen.hpp"

namespace lilypad::app {

void show_progress(std::string line) {
  line.resize(screen_width / 2, ' ');
  if (is_terminal(stderr)) write_bytes(stderr, '\r' + line + '\r');
}

RunSettings settings_for_shrinking(RunSettings settings, Verdict verdict) {
  if (verdict == Verdict::time_limit_exceeded) settings.time_limit *= 2;
  return settings;
}

SearchResult find_failure(const Problem& problem, const Program& program, SanitizerRunner* runner,
                          Plan& plan) {
  SearchResult search{{program.options().memory_limit_mebibytes}};
  CheckedRound& round = search.checked_round;
  const RunSettings settings = program.settings_for(problem);
  const auto run_checked_round = [&] {
    return round.run([&](const Case& test) {
      show_progress("case " + std::to_string(round.outcomes().size() + 1) + ", on the checked build");
      return runner->check(problem, test);
    });
  };
  while (const std::optional<PlannedCase> planned = plan.next()) {
    if (round.is_due_before(planned->shape)) search.failure = run_checked_round();
    if (search.failure) return search;
    const std::string name = "case " + std::to_string(++search.cases_tried);
    show_progress(name + ": " + planned->shape.name);
    CaseResult result = run_case(program, settings, problem, planned->test);
    search.resource_use.add({name, &problem, result.run.process});
    if (!result.judgement.passed()) {
      search.failure = {std::move(result), planned->shape, search.cases_tried};
      return search;
    }
    if (runner != nullptr) round.add(*planned);
  }
  search.failure = run_checked_round();
  return search;
}

void shrink_failure(const Problem& problem, const Program& program, SanitizerRunner* runner,
                    StressFailure& failure, std::uint64_t seed) {
  const RunSettings settings = program.settings_for(problem);
  const RunSettings generous = settings_for_shrinking(settings, failure.result.judgement.verdict);
  const bool is_fault = failure.result.judgement.fault.has_value();
  const auto run = [&](Case test) -> CaseResult {
    if (!is_fault) return run_case(program, generous, problem, std::move(test));
    const SanitizerOutcome outcome = runner->check(problem, test);
    return {std::move(test),
            {},
            outcome.kind == SanitizerOutcome::Kind::fault ? outcome.judgement() : Judgement()};
  };
  int runs = 0;
  bool took_too_much_memory = false;
  const SameFailure same_failure = [&](Case test) -> std::optional<CaseResult> {
    show_progress("case " + std::to_string(failure.case_number) + " fails; shrinking it, run " +
                  std::to_string(++runs));
    if (took_too_much_memory) return std::nullopt;
    CaseResult result = run(std::move(test));
    took_too_much_memory = is_too_large_to_rerun(result.run.process);
    return have_same_symptom(result, failure.result) ? std::optional(std::move(result)) : std::nullopt;
  };
  const std::string first_text = failure.result.test.text;
  failure.result = shrink(problem, failure.result, failure.shape, seed, same_failure);
  if (took_too_much_memory || failure.result.test.text == first_text) return;
  if (generous.time_limit == settings.time_limit && !is_fault) return;
  // The report should tell of the user's own build and time limit, if the smaller case fails with those too.
  CaseResult ordinary = run_case(program, settings, problem, failure.result.test);
  if (!ordinary.judgement.passed()) failure.result = std::move(ordinary);
}

}  // namespace lilypad::app
