/// Which cases to try, and in what order: the one plan of `stress` and `gen --suite`.
///
/// Cases come in rounds, each as large as a suite and sorted by size, in which every shape has its share. So
/// the first round meets every extreme. A shape with a caveat is held back until after the last round.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "model/problem.hpp"

namespace lilypad::app {

/// Remembers texts by a hash that is the same on every platform.
class SeenTexts {
 public:
  /// Whether the text is new.
  bool add(std::string_view text);

 private:
  std::unordered_set<std::uint64_t> hashes_;
};

struct PlannedCase {
  Shape shape;
  Case test;
  std::string answer;
};

class Plan {
 public:
  Plan(const Problem& problem, const std::vector<Shape>& shapes, std::uint64_t seed, int budget);

  /// A legal case that has not come before. None once the budget is spent, or no shape has a new one.
  std::optional<PlannedCase> next();

  /// Whether the cases so far are all the legal inputs that there are.
  bool is_complete() const { return given_ == domain_; }

  /// How many cases have been planned from shapes without a caveat.
  std::int64_t regular_cases() const;

 private:
  struct Supply {
    Shape shape;
    std::int64_t cases = 0;
    std::uint64_t turn = 0;
    int repeats = 0;  // In a row.

    bool is_dry() const;
  };

  void add_round(std::vector<Supply>& supplies, int size);
  std::optional<PlannedCase> draw(Supply& supply);

  const Problem& problem_;
  std::uint64_t seed_;
  std::vector<Supply> regular_;
  std::vector<Supply> held_back_;
  int round_size_ = suite_size;
  int regular_left_ = 0;
  int held_back_left_ = 0;
  std::optional<std::int64_t> domain_;  // If it fits the budget.
  std::int64_t given_ = 0;
  std::deque<PlannedCase> round_;
  SeenTexts seen_;
};

}  // namespace lilypad::app
