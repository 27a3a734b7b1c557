#include "diagnosing/check_outcome.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "building/checked_build.hpp"
#include "diagnosing/diagnostics.hpp"
#include "model/judgement.hpp"

namespace lilypad::app {
namespace {

CheckOutcome::Kind kind_of(const CheckedRun& checked) {
  if (checked.log.first_fault()) return CheckOutcome::Kind::fault_did_not_repeat;
  if (checked.verdict == Verdict::ok) return CheckOutcome::Kind::passed;
  if (!checked.log.reached_main) return CheckOutcome::Kind::did_not_start;
  if (checked.verdict == Verdict::time_limit_exceeded) return CheckOutcome::Kind::too_slow;
  return checked.verdict == Verdict::runtime_error ? CheckOutcome::Kind::ended_badly
                                                   : CheckOutcome::Kind::wrong_output;
}

bool shows(const CheckedRun& checked, const Diagnostic& fault) {
  const std::optional<Diagnostic> own = checked.log.first_fault();
  return own && own->has_symptom_of(fault);
}

/// A run that was cut short, or that never began, says nothing about the program.
bool ran_to_its_end(const CheckedRun& checked) {
  return checked.log.reached_main && !checked.run.was_killed();
}

bool differs_from_zero_fill(const RunTwice& run_twice, Fill fill) {
  // With so many, a program whose outcome is a toss of a coin is blamed on fewer than one case in 30,000.
  constexpr std::size_t pairs = 8;
  const std::array first = run_twice(fill, Fill::zero);
  if (!ran_to_its_end(first[0]) || !ran_to_its_end(first[1]) || first[0].run.has_outcome_of(first[1].run))
    return false;
  for (std::size_t pair = 1; pair < pairs; ++pair) {
    // The two take turns to start first, in case the order matters.
    const std::size_t filled = pair % 2;
    const std::array again = filled == 0 ? run_twice(fill, Fill::zero) : run_twice(Fill::zero, fill);
    if (!again[filled].run.has_outcome_of(first[0].run) ||
        !again[1 - filled].run.has_outcome_of(first[1].run))
      return false;
  }
  return true;
}

/// Right programs overflow too, in values that they never use. So an overflow could be the cause of a failure
/// only if the wrong value is about as far off as a wrapped one would be.
bool could_cause(DiagnosticKind kind, const Judgement& failure) {
  const auto is_off_by = [&](int bits) { return std::abs(failure.difference) >= std::ldexp(1.0, bits); };
  if (kind == DiagnosticKind::overflow_in_32_bits) return is_off_by(24) || failure.found_negative;
  if (kind == DiagnosticKind::overflow_in_64_bits) return is_off_by(56);
  return kind == DiagnosticKind::division_by_zero && failure.verdict == Verdict::runtime_error;
}

}  // namespace

CheckOutcome outcome_of(const CheckedRun& checked) {
  return {kind_of(checked), std::nullopt, checked.run.process};
}

bool depends_on_unset_memory(const RunTwice& run_twice) {
  return differs_from_zero_fill(run_twice, Fill::one) || differs_from_zero_fill(run_twice, Fill::negative);
}

CheckOutcome check_case(const RunTwice& run_twice) {
  const std::array fills{Fill::one, Fill::negative};
  const std::array runs = run_twice(fills[0], fills[1]);
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const std::optional<Diagnostic> fault = runs[index].log.first_fault();
    if (fault && (shows(runs[1 - index], *fault) || shows(run_twice(fills[index], fills[index])[0], *fault)))
      return {CheckOutcome::Kind::failed, fault};
  }
  CheckOutcome outcome = outcome_of(runs[kind_of(runs[0]) == CheckOutcome::Kind::passed ? 1 : 0]);
  if (outcome.kind != CheckOutcome::Kind::passed && outcome.kind != CheckOutcome::Kind::too_slow &&
      depends_on_unset_memory(run_twice))
    return {CheckOutcome::Kind::failed, Diagnostic{DiagnosticKind::unset_variable}};
  return outcome;
}

std::vector<Diagnostic> likely_causes(const std::vector<Diagnostic>& diagnostics, const Judgement& failure) {
  std::vector<Diagnostic> causes;
  for (const Diagnostic& diagnostic : diagnostics) {
    const bool is_first_of_its_sort =
        causes.empty() || (causes.size() == 1 && causes[0].is_fault() != diagnostic.is_fault());
    if (is_first_of_its_sort && (diagnostic.is_fault() || could_cause(diagnostic.kind, failure)))
      causes.push_back(diagnostic);
  }
  return causes;
}

}  // namespace lilypad::app
