#include "generating/plan.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "model/problem.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "text/checksum.hpp"

namespace lilypad::app {
namespace {

/// Steps of about the golden ratio spread any run of variants evenly over all the scales.
int scale_at(std::uint64_t variant) { return static_cast<int>((40 + 61 * variant) % full_scale) + 1; }

}  // namespace

bool SeenTexts::add(std::string_view text) { return hashes_.insert(hash_of(text)).second; }

Plan::Plan(const Problem& problem, const std::vector<Shape>& shapes, std::uint64_t seed, int budget,
           RoundOrder order)
    : problem_(problem), seed_(seed), order_(order) {
  for (const Shape& shape : shapes) {
    (shape.runs_last_unshrunk ? last_ : regular_).push_back({shape});
    if (shape.runs_last_unshrunk) round_size_ -= shape.share;
    if (0 < shape.legal_inputs && shape.legal_inputs <= budget) legal_inputs_ = shape.legal_inputs;
  }
  if (regular_.empty()) {
    last_left_ = budget;
  } else if (!last_.empty() && budget > 1) {
    last_left_ = std::max(1, budget / suite_size * (suite_size - round_size_));
  }
  regular_left_ = budget - last_left_;
}

std::optional<PlannedCase> Plan::next() {
  const auto refill_round = [&](std::vector<ShapeState>& states, int& left) {
    if (!round_.empty()) return;
    add_round(states, std::min(left, round_size_));
    left -= static_cast<int>(round_.size());
  };
  refill_round(regular_, regular_left_);
  refill_round(last_, last_left_);
  if (round_.empty()) return std::nullopt;
  PlannedCase planned = std::move(round_.front());
  round_.pop_front();
  ++cases_given_;
  return planned;
}

bool Plan::ShapeState::is_exhausted() const {
  constexpr int most_repeats = 100;
  return shape.legal_inputs == 0 ? repeats >= most_repeats
                                 : variant >= static_cast<std::uint64_t>(shape.legal_inputs);
}

void Plan::add_round(std::vector<ShapeState>& states, int size) {
  std::multimap<std::int64_t, PlannedCase> by_size;
  while (static_cast<int>(by_size.size()) < size) {
    ShapeState* furthest_behind = nullptr;
    for (ShapeState& state : states) {
      if (state.is_exhausted()) continue;
      if (furthest_behind == nullptr ||
          state.cases * furthest_behind->shape.share < furthest_behind->cases * state.shape.share) {
        furthest_behind = &state;
      }
    }
    if (furthest_behind == nullptr) break;
    std::optional<PlannedCase> planned = generate_case(*furthest_behind);
    if (!planned) continue;
    const Case& test = planned->test;
    const bool by_magnitude = order_ == RoundOrder::by_size && problem_.magnitude;
    const auto key =
        by_magnitude ? problem_.magnitude(test.input) : static_cast<std::int64_t>(test.text.size());
    by_size.emplace(key, std::move(*planned));
  }
  for (auto& entry : by_size) round_.push_back(std::move(entry.second));
}

/// Returns nothing if the shape repeats a case. Each case has a seed of its own, so it does not depend on
/// which other shapes are chosen.
std::optional<PlannedCase> Plan::generate_case(ShapeState& state) {
  const std::uint64_t variant = state.variant++;
  PlannedCase planned{state.shape, {}};
  // Trying again makes trivial answers rare, except in the shapes that aim at them.
  const auto is_trivial = [&] {
    return planned.test.has_no_solution() || planned.test.answer == problem_.trivial_answer;
  };
  constexpr std::uint64_t most_attempts = 4;
  for (std::uint64_t attempt = 0; attempt == 0 || (attempt < most_attempts && is_trivial()); ++attempt) {
    Random random(
        hash_of(std::to_string(seed_) + state.shape.name + std::to_string(variant * most_attempts + attempt)),
        scale_at(variant), {}, variant);
    planned.test.text = state.shape.make(random);
    planned.test.input = problem_.read_strictly(text_source(planned.test.text));
    planned.test.answer = problem_.answer(planned.test.input);
  }
  if (!seen_.add(planned.test.text)) {
    ++state.repeats;
    return std::nullopt;
  }
  state.repeats = 0;
  ++state.cases;
  return planned;
}

}  // namespace lilypad::app
