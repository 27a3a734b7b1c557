/// Looks for a small input on which a program fails.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "io/terminal.hpp"
#include "model/dice.hpp"
#include "running/trial.hpp"

namespace lilypad::app {

struct Failure {
  Case test;
  Trial trial;
};

/// What kind of case to make.
struct Recipe {
  Shape shape;
  int growth;
};

class Hunt {
 public:
  Hunt(const Problem& problem, const Contestant& contestant, std::uint64_t seed)
      : problem_(problem), contestant_(contestant), seeds_(seed) {}

  /// Tries small cases first, in every shape that grows, and then those that are always large, in order.
  std::optional<Failure> find(const std::vector<Shape>& shapes, int cases);

  /// After `find`: the smallest case found that fails in the same way.
  Failure shrink(const Failure& first);

  int cases_tried() const { return cases_tried_; }
  const Shape& last_shape() const { return recipe_.shape; }

 private:
  std::string generate();
  std::optional<Failure> attempt(Case test) const;
  std::optional<Failure> attempt_again(const std::string& text, const Failure& like);
  Failure descend(Failure failure);
  bool may_run() const;

  const Problem& problem_;
  const Contestant& contestant_;
  Dice seeds_;
  Progress progress_;
  Recipe recipe_{};
  int cases_tried_ = 0;
  int runs_left_ = 0;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace lilypad::app
