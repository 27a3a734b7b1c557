/// Decides what the runs of one case on a checked build prove.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "model/judgement.hpp"
#include "sanitizing/checked_build.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "system/process.hpp"

namespace lilypad::app {

struct SanitizerOutcome {
  enum class Kind {
    passed,  // It exited with status 0, a right answer and no fault.
    fault,   // The first fault in the log showed in two runs, or has been proved.
    // With the rest, the case could not be checked.
    too_slow,
    ended_badly,
    wrong_output,
    fault_seen_once,  // Only one run has shown it, however many were made.
    unset_bool,
  };

  Kind kind;
  SanitizerLog log = {};
  Run run = {};
  Verdict verdict = Verdict::ok;  // This rests on the run's ending and output alone.

  /// Returns the verdict on a case that has a fault.
  Judgement judgement() const;
};

/// Returns the outcome of one run by itself, which is never `fault`.
SanitizerOutcome outcome_of(const Run& run, Verdict verdict, const SanitizerLog& log);

/// Runs one case twice at the same time, with these fills.
using RunTwice = std::function<std::array<SanitizerOutcome, 2>(Fill, Fill)>;

/// Takes two runs with one fill. Returns one that did not pass, if there is one, and makes it a `fault` if
/// both show the same.
SanitizerOutcome outcome_of_two(const std::array<SanitizerOutcome, 2>& runs);

/// Takes the outcome with that fill, and makes it a `fault` if more runs prove an unset variable.
SanitizerOutcome with_proof_of_unset_variable(SanitizerOutcome outcome, Fill fill, const RunTwice& run_twice);

/// Returns a clause such as "an index is past the end of a container".
std::string meaning_of(const Diagnostic& diagnostic);

}  // namespace lilypad::app
