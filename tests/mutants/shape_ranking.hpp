/// Orders a problem's shapes by the mistakes that one case of each catches, for
/// `Problem::shapes_by_strength`.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "generating/plan.hpp"
#include "model/problem.hpp"

namespace lilypad::test {

class ShapeRanking {
 public:
  /// It leaves out `overflow`, which right programs that count in 64 bits fail too.
  explicit ShapeRanking(const app::Problem& problem);

  /// Tries a wrong program on each shape's first case, for a few seeds.
  void add_program(const std::function<bool(const app::Case&)>& fails);

  /// Each shape catches the most of what those before it miss. Ties go to the one that catches more in all.
  std::vector<std::string> strongest_first() const;

 private:
  std::vector<std::string> names_;
  std::vector<std::vector<app::PlannedCase>> cases_by_seed_;
  std::vector<std::set<std::string>> catching_shapes_;  // This has an entry for each program and seed.
};

}  // namespace lilypad::test
