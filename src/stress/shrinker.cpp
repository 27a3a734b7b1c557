#include "stress/shrinker.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "generating/plan.hpp"
#include "judging/compare.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "running/case_result.hpp"

namespace lilypad::app {
namespace {

// Shrinking stops at whichever of these comes first. The time matters only for slow programs.
constexpr int most_runs = 3000;
constexpr std::chrono::seconds most_time{20};
constexpr int most_failures = 8;

/// One failure may not use up all the runs, since shrinking it often gets stuck.
constexpr int most_runs_a_failure = most_runs / 4;

/// This many more cases of the failing shape may be tried, to find other failures to start from.
constexpr int most_fresh_cases = 300;

/// Nobody traces a longer input than this by hand. It is a pond of about 14 by 14.
constexpr std::size_t traceable_bytes = 400;

/// Returns how many runs in a row may fail to shorten an input. The longer it is, the less a gain is worth: a
/// pond of 30 by 30 gets about 55 runs, and one that could be traced by hand gets at least 250.
int patience_for(const std::string& text) {
  constexpr std::size_t runs_when_just_traceable = 250;
  return static_cast<int>(runs_when_just_traceable * traceable_bytes / (text.size() + 1));
}

class Shrinker {
 public:
  Shrinker(const Problem& problem, SameFailure same_failure)
      : problem_(problem), same_failure_(std::move(same_failure)) {}

  bool may_run() const { return runs_ < most_runs && std::chrono::steady_clock::now() < deadline_; }

  bool has_caveat(const Case& test) const { return problem_.caveat && !problem_.caveat(test.input).empty(); }

  /// Returns the result if the text is new, is legal, and fails in the wanted way. It must not have a
  /// peculiarity that `earlier` lacks, as that would look like the cause: a caveat, no solution, or a count
  /// past 63 bits.
  std::optional<CaseResult> same_failure_on(const std::string& text, const Case& earlier) {
    if (!tried_.add(text)) return std::nullopt;
    Case test{text, {}};
    try {
      test.input = problem_.read_strictly(text_source(text));
    } catch (const InputError&) {
      return std::nullopt;
    }
    test.answer = problem_.answer(test.input);
    if ((has_caveat(test) && !has_caveat(earlier)) ||
        (test.has_no_solution() && !earlier.has_no_solution()) ||
        has_count_past_63_bits(problem_, test.input, test.answer))
      return std::nullopt;
    ++runs_;
    return same_failure_(std::move(test));
  }

  /// Goes round the simplifications and keeps each that still fails, until a whole round keeps none, or
  /// the input has stopped getting shorter.
  CaseResult simplify(CaseResult failure) {
    const int last_run = runs_ + most_runs_a_failure;
    int give_up_at = runs_ + patience_for(failure.test.text);
    std::vector<Simplification> simpler = problem_.simplify(failure.test);
    for (std::size_t next = 0, misses = 0;
         misses < simpler.size() && runs_ < std::min(last_run, give_up_at) && may_run();) {
      next %= simpler.size();
      if (std::optional<CaseResult> smaller = same_failure_on(simpler[next](), failure.test)) {
        if (smaller->test.text.size() < failure.test.text.size())
          give_up_at = runs_ + patience_for(smaller->test.text);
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

  /// Looks through a suite for a case that fails in the wanted way, and has no caveat.
  std::optional<CaseResult> failure_without_caveat(const Case& earlier, std::uint64_t seed) {
    Plan suite(problem_, problem_.shapes(), seed, suite_size, RoundOrder::by_size);
    for (std::optional<PlannedCase> planned; may_run() && (planned = suite.next());) {
      if (has_caveat(planned->test)) continue;
      if (std::optional<CaseResult> failure = same_failure_on(planned->test.text, earlier)) return failure;
    }
    return std::nullopt;
  }

 private:
  const Problem& problem_;
  SeenTexts tried_;
  SameFailure same_failure_;
  int runs_ = 0;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + most_time;
};

}  // namespace

CaseResult shrink(const Problem& problem, const CaseResult& failure, const Shape& shape, std::uint64_t seed,
                  SameFailure same_failure) {
  Shrinker shrinker(problem, std::move(same_failure));
  CaseResult smallest = shrinker.simplify(failure);
  if (shrinker.has_caveat(smallest.test)) {
    if (const std::optional<CaseResult> plain = shrinker.failure_without_caveat(smallest.test, seed))
      smallest = shrinker.simplify(*plain);
  }
  // A suite starts with about the smallest legal input, and no other start could do better than that.
  const std::size_t least_bytes =
      Plan(problem, problem.shapes(), seed, suite_size).next().value().test.text.size();
  Plan fresh(problem, {shape}, seed, most_fresh_cases);
  for (int failures = 1;
       failures < most_failures && smallest.test.text.size() > least_bytes && shrinker.may_run();) {
    const std::optional<PlannedCase> planned = fresh.next();
    if (!planned) break;
    // If one large case has stayed large, others would too.
    if (std::min(smallest.test.text.size(), planned->test.text.size()) > traceable_bytes) continue;
    const std::optional<CaseResult> another = shrinker.same_failure_on(planned->test.text, smallest.test);
    if (!another) continue;
    ++failures;
    CaseResult shrunk = shrinker.simplify(*another);
    if (shrunk.test.text.size() < smallest.test.text.size()) smallest = std::move(shrunk);
  }
  return smallest;
}

}  // namespace lilypad::app
