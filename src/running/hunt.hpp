/// Looks for a small input on which a program fails. It runs no input twice.
#pragma once

#include <chrono>
#include <optional>

#include "generating/plan.hpp"
#include "io/terminal.hpp"
#include "running/report.hpp"

namespace lilypad::app {

class Hunt {
 public:
  Hunt(const Problem& problem, const Program& program) : problem_(problem), program_(program) {}

  /// The first of the plan's cases that fails.
  std::optional<Failure> find(Plan& plan);

  /// After `find`: the smallest case found that fails in the same way. The seed gives more to start from.
  Failure shrink(const Failure& first, std::uint64_t seed);

  int cases_tried() const { return cases_tried_; }
  const Shape& last_shape() const { return shape_; }

 private:
  std::optional<Failure> attempt(Case test, std::string answer, Seconds time_limit) const;
  std::optional<Failure> attempt_again(const std::string& text, const Failure& like);
  Failure descend(Failure failure);
  bool may_run() const;

  const Problem& problem_;
  const Program& program_;
  Progress progress_;
  SeenTexts tried_;
  Shape shape_{};
  int cases_tried_ = 0;
  int runs_left_ = 0;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace lilypad::app
