/// Looks for a small input on which a program fails. It runs no input twice.
#pragma once

#include <chrono>
#include <optional>

#include "generating/plan.hpp"
#include "io/terminal.hpp"
#include "running/trial.hpp"

namespace lilypad::app {

struct Failure {
  Shape shape;
  Case test;
  Trial trial;
};

class Hunt {
 public:
  Hunt(const Problem& problem, const Contestant& contestant) : problem_(problem), contestant_(contestant) {}

  /// The first of the plan's cases that fails.
  std::optional<Failure> find(Plan& plan);

  /// The smallest case found that fails in the same way. The seed gives more failures to start from.
  Failure shrink(const Failure& first, std::uint64_t seed);

  int cases_tried() const { return cases_tried_; }

 private:
  std::optional<Failure> attempt(PlannedCase planned) const;
  std::optional<Failure> attempt_again(const std::string& text, const Failure& like);
  Failure descend(Failure failure);
  bool may_run() const;

  const Problem& problem_;
  const Contestant& contestant_;
  Progress progress_;
  SeenTexts tried_;
  int cases_tried_ = 0;
  int runs_left_ = 0;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace lilypad::app
