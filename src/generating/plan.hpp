/// Decides which cases `stress` and `gen --suite` try, and in what order.
///
/// Cases come in rounds, each as large as a suite and sorted by size, in which every shape has its share. So
/// the first round meets every extreme. A shape with `runs_last_unshrunk` comes after the last round.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "model/problem.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

/// Remembers texts by a hash that is the same on every platform.
class SeenTexts {
 public:
  /// Returns true if the text is new.
  bool add(std::string_view text);

 private:
  std::unordered_set<std::uint64_t> hashes_;
};

struct PlannedCase {
  Shape shape;
  Case test;
};

/// A suite numbers its files by the length of their text, which is fixed for a seed. `stress` goes by size.
enum class RoundOrder { by_length, by_size };

class Plan {
 public:
  Plan(const Problem& problem, const std::vector<Shape>& shapes, std::uint64_t seed, int budget,
       RoundOrder order = RoundOrder::by_length);

  /// Returns a new legal case, or nothing once the budget is spent or no shape has a new one.
  std::optional<PlannedCase> next();

  /// Says whether the cases so far are all the legal inputs that there are.
  bool is_complete() const { return cases_given_ == legal_inputs_; }

 private:
  struct ShapeState {
    Shape shape;
    std::int64_t cases = 0;
    std::uint64_t variant = 0;
    int repeats = 0;  // This counts the latest attempts that all repeated a case.

    bool is_exhausted() const;
  };

  void add_round(std::vector<ShapeState>& states, int size);
  std::optional<PlannedCase> generate_case(ShapeState& state);

  const Problem& problem_;
  std::uint64_t seed_;
  RoundOrder order_;
  std::vector<ShapeState> regular_;
  std::vector<ShapeState> last_;
  int round_size_ = suite_size;
  int regular_left_ = 0;
  int last_left_ = 0;
  std::optional<std::int64_t> legal_inputs_;  // This is set only if they all fit the budget.
  std::int64_t cases_given_ = 0;
  std::deque<PlannedCase> round_;
  SeenTexts seen_;
};

}  // namespace lilypad::app
