/// The parts of `stress`'s report that `test` does not have. Nothing here runs a program.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "diagnosing/report.hpp"
#include "model/problem.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "stress/saving.hpp"
#include "stress/stress_failure.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

inline std::string why_not_checked(const SanitizerOutcome& outcome) {
  if (outcome.kind == SanitizerOutcome::Kind::unset_bool) {
    const std::size_t line = outcome.log.first(DiagnosticKind::invalid_bool).value().line;
    return (line == 0 ? "the program" : "line " + std::to_string(line)) + " reads a bool that was never set";
  }
  if (outcome.kind == SanitizerOutcome::Kind::too_slow) return "that build was too slow";
  if (outcome.kind == SanitizerOutcome::Kind::ended_badly)
    return outcome.log.first(DiagnosticKind::other_crash)
               ? "that build crashed"
               : "that build ended with " + outcome.run.process.ending();
  return outcome.kind == SanitizerOutcome::Kind::wrong_output ? "that build's output was wrong"
                                                              : "a fault showed only once";
}

/// Names the case, and shows its input if that is short or could not be saved.
inline std::string case_text(const Problem& problem, const StressFailure& failure, const CaseSaver& saver) {
  const std::string& input = failure.result.test.text;
  const std::int64_t lines = std::count(input.begin(), input.end(), '\n');
  const std::string heading = "Case " + std::to_string(failure.case_number) + " (" + failure.shape.name +
                              ") of " + problem.name + " fails. " +
                              (failure.is_worth_shrinking() ? "The smallest such input found" : "Its input");
  if (lines <= static_cast<std::int64_t>(most_lines_shown) || !saver.is_saved())
    return heading + ":\n\n" + input + '\n';
  return wrap_sentence(heading + " has " + counted(lines, "line") + ", so it is saved and not shown.", 0);
}

/// Says how many cases the checked build passed, and how many could not be checked, for each reason.
inline std::string checked_round_text(const std::vector<SanitizerOutcome>& outcomes) {
  int passed = 0;
  std::map<std::string, int> not_checked;
  for (const SanitizerOutcome& outcome : outcomes)
    ++(outcome.kind == SanitizerOutcome::Kind::passed ? passed : not_checked[why_not_checked(outcome)]);
  std::string text = "A checked build passed " + std::to_string(passed) + " of them";
  for (const auto& [reason, count] : not_checked)
    text += "; " + std::to_string(count) + " could not be checked, as " + reason;
  return text + '.';
}

}  // namespace lilypad::app
