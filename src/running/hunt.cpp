#include "running/hunt.hpp"

#include "judging/compare.hpp"

namespace lilypad::app {
namespace {

// Shrinking stops at whichever of these comes first. The time matters only for slow programs.
constexpr int most_runs = 3000;
constexpr std::chrono::seconds most_time{20};
constexpr int most_failures = 8;

/// No one failure may use up the budget, since shrinking it often sticks.
constexpr int most_runs_a_failure = most_runs / 4;

/// How many more cases of the failing shape may be tried for other failures.
constexpr int most_fresh_cases = 300;

}  // namespace

std::optional<Failure> Hunt::find(Plan& plan) {
  while (std::optional<PlannedCase> planned = plan.next()) {
    progress_.show("case " + std::to_string(++cases_tried_) + ": " + planned->shape.name);
    tried_.add(planned->test.text);
    shape_ = planned->shape;
    if (auto failure =
            attempt(std::move(planned->test), std::move(planned->answer), program_.contestant().time_limit))
      return failure;
  }
  return std::nullopt;
}

Failure Hunt::shrink(const Failure& first, std::uint64_t seed) {
  runs_left_ = most_runs;
  deadline_ = std::chrono::steady_clock::now() + most_time;
  Failure smallest = descend(first);
  Plan fresh(problem_, {shape_}, seed, most_fresh_cases);
  for (int failures = 1; failures < most_failures && may_run();) {
    const std::optional<PlannedCase> planned = fresh.next();
    if (!planned) break;
    const std::optional<Failure> another = attempt_again(planned->test.text, first);
    if (!another) continue;
    ++failures;
    Failure shrunk = descend(*another);
    if (shrunk.test.text.size() < smallest.test.text.size()) smallest = std::move(shrunk);
  }
  return smallest;
}

std::optional<Failure> Hunt::attempt(Case test, std::string answer, Seconds time_limit) const {
  Trial trial = put_to(program_, problem_, test, std::move(answer), time_limit);
  if (trial.judgement.passed()) return std::nullopt;
  return Failure{std::move(test), std::move(trial)};
}

/// A failure, if the text is new, legal, within 63 bits, and fails in the same way.
std::optional<Failure> Hunt::attempt_again(const std::string& text, const Failure& like) {
  if (!tried_.add(text)) return std::nullopt;
  Case test{text, {}};
  try {
    test.input = read_strictly(problem_, text_source(text));
  } catch (const InputError&) {
    return std::nullopt;
  }
  std::string answer = problem_.answer(test.input);
  if (has_count_past_63_bits(problem_, test.input, answer)) return std::nullopt;
  progress_.show("case " + std::to_string(cases_tried_) + " fails; shrinking it, run " +
                 std::to_string(most_runs - --runs_left_));
  const Judgement& wanted = like.trial.judgement;
  // A case that is only just too slow would pass next time.
  const int margin = wanted.verdict == Verdict::timed_out ? 2 : 1;
  std::optional<Failure> failure =
      attempt(std::move(test), std::move(answer), margin * program_.contestant().time_limit);
  if (failure && failure->trial.judgement.verdict == wanted.verdict &&
      failure->trial.judgement.symptom == wanted.symptom)
    return failure;
  return std::nullopt;
}

/// Goes round the simplifications, keeping each that still fails, until a whole round keeps none.
Failure Hunt::descend(Failure failure) {
  const int runs_to_leave = runs_left_ - most_runs_a_failure;
  std::vector<Simplification> simpler = problem_.simplify(failure.test);
  for (std::size_t next = 0, misses = 0;
       misses < simpler.size() && runs_left_ > runs_to_leave && may_run();) {
    next %= simpler.size();
    if (std::optional<Failure> smaller = attempt_again(simpler[next](), failure)) {
      failure = std::move(*smaller);
      simpler = problem_.simplify(failure.test);
      misses = 0;
    } else {
      ++next;
      ++misses;
    }
  }
  return failure;
}

bool Hunt::may_run() const { return runs_left_ > 0 && std::chrono::steady_clock::now() < deadline_; }

}  // namespace lilypad::app
