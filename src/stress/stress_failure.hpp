/// The case on which `stress` stopped, and where in the plan that was.
#pragma once

#include "model/shape.hpp"
#include "running/case_result.hpp"
#include "running/rerun_budget.hpp"

namespace lilypad::app {

struct StressFailure {
  CaseResult result;
  Shape shape;
  int case_number;

  bool is_worth_shrinking() const {
    return !shape.runs_last_unshrunk && !is_too_large_to_rerun(result.run.process);
  }
};

}  // namespace lilypad::app
