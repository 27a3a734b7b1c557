/// Decides what the runs of one case on a checked build prove.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "building/checked_build.hpp"
#include "diagnosing/diagnostics.hpp"
#include "model/judgement.hpp"
#include "system/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {

struct CheckedRun {
  Run run;
  Verdict verdict;  // This rests on the run's ending and output alone.
  CheckLog log;
};

struct CheckOutcome {
  enum class Kind {
    passed,  // It exited with status 0, a right answer and no fault.
    failed,  // A fault showed twice.
    // With the rest, the case could not be checked.
    did_not_start,
    too_slow,
    ended_badly,
    wrong_output,
    fault_did_not_repeat,
  };

  Kind kind;
  std::optional<Diagnostic> fault = {};  // This is set if it failed.
  ProcessResult process = {};
};

/// Returns the outcome of one run by itself, which is never `failed`.
CheckOutcome outcome_of(const CheckedRun& checked);

/// Runs one case twice at the same time, with these fills.
using RunTwice = std::function<std::array<CheckedRun, 2>(Fill, Fill)>;

/// The proof is that two fills give different outcomes, and that each repeats its own many times.
bool depends_on_unset_memory(const RunTwice& run_twice);

CheckOutcome check_case(const RunTwice& run_twice);

/// Returns the first fault, and the first error in arithmetic that could have caused the failure, in their
/// order.
std::vector<Diagnostic> likely_causes(const std::vector<Diagnostic>& diagnostics, const Judgement& failure);

}  // namespace lilypad::app
