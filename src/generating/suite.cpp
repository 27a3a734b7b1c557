#include "generating/suite.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

std::vector<PlannedCase> suite_of(const Problem& problem, std::vector<Shape> shapes, std::uint64_t seed,
                                  int size) {
  if (const auto wanted = static_cast<std::size_t>(size); wanted < shapes.size()) {
    const std::vector<std::string>& ranking = problem.shapes_by_strength;
    const auto rank = [&](const Shape& shape) {
      return std::find(ranking.begin(), ranking.end(), shape.name);
    };
    std::stable_sort(shapes.begin(), shapes.end(),
                     [&](const Shape& one, const Shape& other) { return rank(one) < rank(other); });
    shapes.resize(wanted);
  }
  std::vector<PlannedCase> cases;
  for (Plan plan(problem, shapes, seed, size); std::optional<PlannedCase> planned = plan.next();)
    cases.push_back(std::move(*planned));
  const auto place = [](const PlannedCase& planned) {
    return std::pair(planned.shape.runs_last_unshrunk, planned.test.text.size());
  };
  std::stable_sort(cases.begin(), cases.end(), [&](const PlannedCase& one, const PlannedCase& other) {
    return place(one) < place(other);
  });
  return cases;
}

}  // namespace lilypad::app
