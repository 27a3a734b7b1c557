#include "running/hunt.hpp"

namespace lilypad::app {
namespace {

// Shrinking stops at whichever of these comes first. The time matters only for slow programs.
constexpr int most_runs = 3000;
constexpr std::chrono::seconds most_time{20};
constexpr int most_failures = 8;

/// No one failure may use up the budget, since shrinking it often sticks.
constexpr int most_runs_a_failure = most_runs / 4;

/// The share of the cases that each always-large shape gets.
constexpr std::size_t large_share = 50;

Recipe recipe_for(const std::vector<Shape>& shapes, std::size_t cases, std::size_t index) {
  std::vector<Shape> growing;
  std::vector<Shape> large;
  for (const Shape& shape : shapes) (shape.scale == Shape::Scale::growing ? growing : large).push_back(shape);
  if (growing.empty()) return {large[index * large.size() / cases], full_growth};
  const std::size_t each_large = std::max<std::size_t>(1, cases / large_share);
  const std::size_t growing_cases =
      std::max(cases - std::min(cases, each_large * large.size()), growing.size());
  if (index >= growing_cases) return {large[(index - growing_cases) / each_large], full_growth};
  const auto growth = static_cast<int>(std::uint64_t{full_growth} * index / growing_cases);
  return {growing[index % growing.size()], growth + 1};
}

}  // namespace

std::optional<Failure> Hunt::find(const std::vector<Shape>& shapes, int cases) {
  while (cases_tried_ < cases) {
    recipe_ = recipe_for(shapes, static_cast<std::size_t>(cases), static_cast<std::size_t>(cases_tried_++));
    progress_.show("case " + std::to_string(cases_tried_) + " of " + std::to_string(cases) + ": " +
                   recipe_.shape.name);
    const std::string text = generate();
    if (auto failure = attempt({text, read_strictly(problem_, text_source(text))})) return failure;
  }
  return std::nullopt;
}

Failure Hunt::shrink(const Failure& first) {
  runs_left_ = most_runs;
  deadline_ = std::chrono::steady_clock::now() + most_time;
  Failure smallest = descend(first);
  // More failures come from the recipe that gave the first.
  for (int failures = 1; failures < most_failures && may_run();) {
    const std::optional<Failure> another = attempt_again(generate(), first);
    if (!another) continue;
    ++failures;
    Failure shrunk = descend(*another);
    if (shrunk.test.text.size() < smallest.test.text.size()) smallest = std::move(shrunk);
  }
  return smallest;
}

std::string Hunt::generate() {
  Dice dice(seeds_.bits(), recipe_.growth);
  return recipe_.shape.make(dice);
}

std::optional<Failure> Hunt::attempt(Case test) const {
  Trial trial = put_to(contestant_, problem_, test, problem_.answer(test.input));
  if (trial.judgement.passed()) return std::nullopt;
  return Failure{std::move(test), std::move(trial)};
}

/// A failure, if the text is legal and fails in the same way.
std::optional<Failure> Hunt::attempt_again(const std::string& text, const Failure& like) {
  Case test{text, {}};
  try {
    test.input = read_strictly(problem_, text_source(text));
  } catch (const InputError&) {
    return std::nullopt;
  }
  progress_.show("case " + std::to_string(cases_tried_) + " fails; shrinking it, run " +
                 std::to_string(most_runs - --runs_left_));
  std::optional<Failure> failure = attempt(std::move(test));
  const Judgement& wanted = like.trial.judgement;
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
