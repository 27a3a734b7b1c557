#include "mutants/shape_ranking.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "generating/plan.hpp"
#include "generating/suite.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"

namespace lilypad::test {

ShapeRanking::ShapeRanking(const app::Problem& problem) {
  constexpr std::uint64_t seeds = 5;
  std::vector<app::Shape> shapes;
  for (const app::Shape& shape : problem.shapes()) {
    if (shape.runs_last_unshrunk) continue;
    shapes.push_back(shape);
    names_.emplace_back(shape.name);
  }
  for (std::uint64_t seed = 1; seed <= seeds; ++seed)
    cases_by_seed_.push_back(app::suite_of(problem, shapes, seed, static_cast<int>(shapes.size())));
}

void ShapeRanking::add_program(const std::function<bool(const app::Case&)>& fails) {
  for (const std::vector<app::PlannedCase>& cases : cases_by_seed_) {
    std::set<std::string>& catching = catching_shapes_.emplace_back();
    for (const app::PlannedCase& next : cases) {
      if (fails(next.test)) catching.insert(next.shape.name);
    }
  }
}

std::vector<std::string> ShapeRanking::strongest_first() const {
  std::vector<std::string> order = names_;
  for (auto next = order.begin(); next != order.end(); ++next) {
    const auto strength = [&](const std::string& name) {
      int newly_caught = 0;
      int caught = 0;
      for (const std::set<std::string>& catching : catching_shapes_) {
        if (catching.count(name) == 0) continue;
        ++caught;
        if (std::find_first_of(order.begin(), next, catching.begin(), catching.end()) == next) ++newly_caught;
      }
      return std::pair(newly_caught, caught);
    };
    const auto best = std::max_element(
        next, order.end(),
        [&](const std::string& one, const std::string& other) { return strength(one) < strength(other); });
    std::rotate(next, best, best + 1);
  }
  return order;
}

}  // namespace lilypad::test
