/// Decides what the runs of one case on a checked build prove.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "checking/check_log.hpp"
#include "checking/checked_build.hpp"
#include "model/judgement.hpp"
#include "system/process.hpp"

namespace lilypad::app {

struct CheckOutcome {
  enum class Kind {
    passed,  // It exited with status 0, a right answer and no fault.
    fault,   // The first fault in the log showed in two runs, or has been proved.
    // With the rest, the case could not be checked.
    too_slow,
    ended_badly,
    wrong_output,
    fault_did_not_repeat,
    unset_bool,
  };

  Kind kind;
  CheckLog log = {};
  Run run = {};
  Verdict verdict = Verdict::ok;  // This rests on the run's ending and output alone.

  /// Returns the verdict on a case that has a fault.
  Judgement judgement() const;
};

/// Returns the outcome of one run by itself, which is never `fault`.
CheckOutcome outcome_of(const Run& run, Verdict verdict, const CheckLog& log);

/// Runs one case twice at the same time, with these fills.
using RunTwice = std::function<std::array<CheckOutcome, 2>(Fill, Fill)>;

/// Takes two runs with one fill. Returns one that did not pass, if there is one, and makes it a `fault` if
/// both show the same.
CheckOutcome outcome_of_two(const std::array<CheckOutcome, 2>& runs);

/// Takes the outcome with that fill, and makes it a `fault` if more runs prove an unset variable.
CheckOutcome with_proof_of_unset_variable(CheckOutcome outcome, Fill fill, const RunTwice& run_twice);

/// Returns a clause such as "an index is past the end of a container".
std::string meaning_of(const Diagnostic& diagnostic);

}  // namespace lilypad::app
