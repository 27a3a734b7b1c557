/// Looks for a small input on which a program fails.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "files/terminal.hpp"
#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/resource_use.hpp"

namespace lilypad::app {

struct StressFailure {
  CaseResult result;
  Shape shape;
  int case_number;
  bool only_on_checked_build;  // The ordinary build gives the right answer for it.
};

class StressRun {
 public:
  /// A checked round needs a program that has a checked build.
  StressRun(const Problem& problem, const Program& program, bool with_checked_round)
      : problem_(problem), program_(program), with_checked_round_(with_checked_round) {}

  /// Runs the plan's cases until one fails. The checked round comes after the regular cases, so that a
  /// failure that a judge would see is the one reported, but before any shape that runs last.
  std::optional<StressFailure> find_failure(Plan& plan);

  /// Replaces the failure's case by the smallest found that fails in the same way.
  void shrink_failure(StressFailure& failure, std::uint64_t seed);

  int cases_tried() const { return cases_tried_; }
  int cases_checked() const { return cases_checked_; }
  const ResourceUse& resource_use() const { return resource_use_; }

 private:
  std::optional<StressFailure> run_checked_round(Progress& progress);

  const Problem& problem_;
  const Program& program_;
  bool with_checked_round_;
  SeenTexts tried_;
  std::vector<PlannedCase> to_check_;
  ResourceUse resource_use_;
  int cases_tried_ = 0;
  int cases_checked_ = 0;
};

}  // namespace lilypad::app
