#include "sanitizing/sanitizer_outcome.hpp"

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "model/judgement.hpp"
#include "sanitizing/checked_build.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

/// One fault has the same symptom with any index or address.
std::optional<FaultSymptom> symptom_of(const SanitizerLog& log) {
  const std::optional<Diagnostic> fault = log.first_fault();
  if (!fault) return std::nullopt;
  return FaultSymptom(static_cast<int>(fault->kind), fault->line);
}

/// The proof of an unset variable is that two fills give different outcomes, and that each repeats its own.
bool differs_from_zero_fill(const RunTwice& run_twice, Fill fill) {
  // With so many, a program whose outcome is a toss of a coin is blamed on fewer than one case in 30,000.
  constexpr std::size_t pairs = 8;
  const std::array first = run_twice(fill, Fill::zero);
  if (first[0].run.was_killed() || first[1].run.was_killed() || first[0].run.has_outcome_of(first[1].run))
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

}  // namespace

Judgement SanitizerOutcome::judgement() const {
  Judgement judgement{Verdict::runtime_error, meaning_of(log.first_fault().value())};
  judgement.fault = symptom_of(log);
  return judgement;
}

SanitizerOutcome outcome_of(const Run& run, Verdict verdict, const SanitizerLog& log) {
  using Kind = SanitizerOutcome::Kind;
  Kind kind = verdict == Verdict::runtime_error ? Kind::ended_badly : Kind::wrong_output;
  if (verdict == Verdict::time_limit_exceeded) kind = Kind::too_slow;
  if (verdict == Verdict::ok)
    kind = log.first(DiagnosticKind::invalid_bool) ? Kind::unset_bool : Kind::passed;
  return {log.first_fault() ? Kind::fault_seen_once : kind, log, run, verdict};
}

SanitizerOutcome outcome_of_two(const std::array<SanitizerOutcome, 2>& runs) {
  SanitizerOutcome outcome = runs[runs[0].kind == SanitizerOutcome::Kind::passed ? 1 : 0];
  if (symptom_of(outcome.log) && symptom_of(runs[0].log) == symptom_of(runs[1].log))
    outcome.kind = SanitizerOutcome::Kind::fault;
  return outcome;
}

SanitizerOutcome with_proof_of_unset_variable(SanitizerOutcome outcome, Fill fill,
                                              const RunTwice& run_twice) {
  if (outcome.run.was_killed()) return outcome;
  const std::optional<Diagnostic> bool_load = outcome.log.first(DiagnosticKind::invalid_bool);
  if (outcome.verdict != Verdict::ok && differs_from_zero_fill(run_twice, fill)) {
    outcome.log.diagnostics.push_back({DiagnosticKind::unset_variable});
  } else if (bool_load && differs_from_zero_fill(run_twice, Fill::true_bools)) {
    outcome.log.diagnostics.push_back({DiagnosticKind::unset_variable, "", bool_load->line});
  } else {
    return outcome;
  }
  outcome.kind = SanitizerOutcome::Kind::fault;
  return outcome;
}

std::string meaning_of(const Diagnostic& diagnostic) {
  static const std::map<DiagnosticKind, std::string> meanings{
      {DiagnosticKind::trap,
       "an index is out of bounds, a container is empty, or a function returns no value"},
      {DiagnosticKind::outside_array, "memory outside an array is used"},
      {DiagnosticKind::container_index, "an index is past the end of a container"},
      {DiagnosticKind::empty_container, "an element is taken from an empty container"},
      {DiagnosticKind::library_misuse, "the standard library is misused"},
      {DiagnosticKind::memory_misuse, "a pointer or a size is invalid"},
      {DiagnosticKind::unset_variable, "a variable is read before it is set; its value changes the outcome"}};
  std::string detail = abridged(diagnostic.detail, 2 * screen_width);
  const auto meaning = meanings.find(diagnostic.kind);
  // For the other kinds, the tool's own words are plain enough.
  if (meaning == meanings.end()) return detail;
  return meaning->second + (detail.empty() ? "" : " (" + detail + ')');
}

}  // namespace lilypad::app
