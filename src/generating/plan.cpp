#include "generating/plan.hpp"

#include <algorithm>
#include <map>

#include "model/dice.hpp"

namespace lilypad::app {
namespace {

/// FNV-1a.
std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

/// Steps of about the golden ratio spread any run of turns evenly over all growths.
int growth_at(std::uint64_t turn) { return static_cast<int>((40 + 61 * turn) % full_growth) + 1; }

}  // namespace

bool SeenTexts::add(std::string_view text) { return hashes_.insert(hash_of(text)).second; }

Plan::Plan(const Problem& problem, const std::vector<Shape>& shapes, std::uint64_t seed, int budget)
    : problem_(problem), seed_(seed) {
  for (const Shape& shape : shapes) {
    (shape.runs_last_unshrunk ? held_back_ : regular_).push_back({shape});
    if (shape.runs_last_unshrunk) round_size_ -= shape.share;
    if (0 < shape.domain && shape.domain <= budget) domain_ = shape.domain;
  }
  if (regular_.empty()) {
    held_back_left_ = budget;
  } else if (!held_back_.empty() && budget > 1) {
    held_back_left_ = std::max(1, budget / suite_size * (suite_size - round_size_));
  }
  regular_left_ = budget - held_back_left_;
}

std::optional<PlannedCase> Plan::next() {
  const auto spend = [&](std::vector<Supply>& supplies, int& left) {
    if (!round_.empty()) return;
    add_round(supplies, std::min(left, round_size_));
    left -= static_cast<int>(round_.size());
  };
  spend(regular_, regular_left_);
  spend(held_back_, held_back_left_);
  if (round_.empty()) return std::nullopt;
  PlannedCase planned = std::move(round_.front());
  round_.pop_front();
  ++given_;
  return planned;
}

std::int64_t Plan::regular_cases() const {
  std::int64_t cases = 0;
  for (const Supply& supply : regular_) cases += supply.cases;
  return cases;
}

bool Plan::Supply::is_dry() const {
  constexpr int most_repeats = 100;
  return shape.domain == 0 ? repeats >= most_repeats : turn >= static_cast<std::uint64_t>(shape.domain);
}

void Plan::add_round(std::vector<Supply>& supplies, int size) {
  std::multimap<std::size_t, PlannedCase> by_size;
  while (static_cast<int>(by_size.size()) < size) {
    Supply* neediest = nullptr;
    for (Supply& supply : supplies) {
      if (supply.is_dry()) continue;
      if (neediest == nullptr ||
          supply.cases * neediest->shape.share < neediest->cases * supply.shape.share) {
        neediest = &supply;
      }
    }
    if (neediest == nullptr) break;
    if (auto planned = draw(*neediest)) by_size.emplace(planned->test.text.size(), std::move(*planned));
  }
  for (auto& entry : by_size) round_.push_back(std::move(entry.second));
}

/// Nothing if the shape repeats a case. Each shape has dice of its own, whichever others are chosen.
std::optional<PlannedCase> Plan::draw(Supply& supply) {
  const std::uint64_t turn = supply.turn++;
  PlannedCase planned{supply.shape, {}, {}};
  // Rolling again makes dull answers rare, except in the shapes that aim at them.
  const auto is_dull = [&] { return planned.answer == "-1\n" || planned.answer == problem_.dull_answer; };
  constexpr std::uint64_t most_rolls = 4;
  for (std::uint64_t roll = 0; roll == 0 || (roll < most_rolls && is_dull()); ++roll) {
    Dice dice(hash_of(std::to_string(seed_) + supply.shape.name + std::to_string(turn * most_rolls + roll)),
              growth_at(turn), {}, turn);
    planned.test.text = supply.shape.make(dice);
    planned.test.input = read_strictly(problem_, text_source(planned.test.text));
    planned.answer = problem_.answer(planned.test.input);
  }
  if (!seen_.add(planned.test.text)) {
    ++supply.repeats;
    return std::nullopt;
  }
  supply.repeats = 0;
  ++supply.cases;
  return planned;
}

}  // namespace lilypad::app
