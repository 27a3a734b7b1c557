#include "running/checked_run.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generating/plan.hpp"
#include "judging/compare.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/checked_build.hpp"
#include "running/diagnostics.hpp"
#include "running/process.hpp"
#include "running/program.hpp"
#include "text/ascii.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

/// A checked build is slower and larger than the ordinary one, so it gets more time and no memory limit.
RunSettings checked_settings(const Program& program, const Problem& problem,
                             const std::string& sanitizer_options = {}) {
  RunSettings settings = program.settings_for(problem);
  settings.command = {program.checked_build()->executable()};
  settings.time_limit = 2 * settings.time_limit + Seconds(2);
  settings.memory_limit_mebibytes.reset();
  settings.environment = sanitizer_environment(sanitizer_options);
  return settings;
}

std::vector<Diagnostic> diagnostics_of(const Run& run, const CheckedBuild& build) {
  if (build.uses_traps() && run.process.hit_a_trap)
    return {{Diagnostic::Kind::fault, "an index is out of bounds, or a function returns no value", ""}};
  return run_diagnostics(run.errors, build.source());
}

std::optional<Diagnostic> first_of_kind(const std::vector<Diagnostic>& all, Diagnostic::Kind kind) {
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const Diagnostic& one) { return one.kind == kind; });
  return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<Diagnostic> fault_in(const Run& run, const Program& program) {
  return first_of_kind(diagnostics_of(run, *program.checked_build()), Diagnostic::Kind::fault);
}

bool have_same_outcome(const Run& one, const Run& other) {
  return one.output == other.output && one.exit_cause() == other.exit_cause();
}

/// The proof is that two builds, which differ only in what unset memory holds, each repeat their own outcome.
bool depends_on_unset_variable(const Program& program, const Problem& problem, const std::string& input,
                               const Run& checked) {
  RunSettings zeroed = checked_settings(program, problem, "malloc_fill_byte=0");
  zeroed.command = {program.checked_build()->zeroed_executable()};
  if (zeroed.command[0].empty() || checked.was_killed()) return false;
  const Run other = program.run(zeroed, input);
  return !other.was_killed() && !have_same_outcome(checked, other) &&
         have_same_outcome(other, program.run(zeroed, input)) &&
         have_same_outcome(checked, program.run(checked_settings(program, problem), input));
}

/// Right programs overflow too, in values that they never use. So an overflow is offered as the cause only
/// if the wrong value is about as far off as a wrapped one would be.
bool could_cause(const Diagnostic& diagnostic, const Judgement& judgement) {
  const auto is_off_by = [&](int bits) { return std::abs(judgement.error) >= std::ldexp(1.0, bits); };
  switch (diagnostic.kind) {
    case Diagnostic::Kind::arithmetic_in_32_bits:
      return is_off_by(24) || judgement.found_negative;
    case Diagnostic::Kind::arithmetic_in_64_bits:
      return is_off_by(56);
    case Diagnostic::Kind::division_by_zero:
      return judgement.verdict == Verdict::runtime_error;
    default:
      return false;
  }
}

/// Leaves out the digits, so that one fault has the same symptom with any index.
std::string symptom_of(const Diagnostic& fault) {
  std::string symptom = fault.description;
  symptom.erase(std::remove_if(symptom.begin(), symptom.end(),
                               [](char byte) { return is_digit(static_cast<unsigned char>(byte)); }),
                symptom.end());
  return symptom + fault.source_line;
}

std::string finding_text(const Diagnostic& diagnostic) {
  return wrap_sentence("Checked build: " + diagnostic.description, 2) + diagnostic.source_line;
}

std::string unset_variable_text(const std::vector<Diagnostic>& diagnostics, const CheckedBuild& build) {
  std::vector<Diagnostic> places = unset_variable_warnings(build.warnings(), build.source());
  if (const auto seen = first_of_kind(diagnostics, Diagnostic::Kind::unset_variable)) places = {*seen};
  constexpr std::size_t most_places = 3;
  std::string text = wrap_sentence(
      "Checked build: " + std::string(reads_unset_variable) + ", and its value changes the outcome", 2);
  for (std::size_t index = 0; index < std::min(places.size(), most_places); ++index)
    text += wrap_sentence(places[index].description + ':', 4) + places[index].source_line;
  return text;
}

}  // namespace

bool has_checked_build(const Program& program) {
  return program.checked_build() != nullptr && !program.checked_build()->executable().empty();
}

bool both_pass_checks(const Program& program, const Problem& problem, const PlannedCase& one,
                      const PlannedCase& other) {
  const RunSettings settings = checked_settings(program, problem);
  const auto passes = [&](const PlannedCase& planned, const Run& run) {
    return run.succeeded() && compare(problem, planned.test.input, run.output, planned.answer).passed() &&
           !fault_in(run, program);
  };
  Run second;
  const Run first =
      program.run(settings, one.test.text, [&] { second = program.run(settings, other.test.text); });
  return passes(one, first) && passes(other, second);
}

CaseResult run_checked_case(const Program& program, const Problem& problem, Case test, std::string answer) {
  const RunSettings settings = checked_settings(program, problem);
  CaseResult result = run_case(program, settings, problem, std::move(test), std::move(answer));
  if (const auto fault = fault_in(result.run, program);
      fault && fault_in(program.run(settings, result.test.text), program)) {
    result.judgement = {Verdict::runtime_error, fault->description, symptom_of(*fault)};
  } else if (!result.judgement.passed() && !result.run.was_killed() &&
             depends_on_unset_variable(program, problem, result.test.text, result.run)) {
    result.judgement = {Verdict::runtime_error, reads_unset_variable, reads_unset_variable};
  } else {
    result.judgement = {};
  }
  return result;
}

std::string checked_build_findings(const Program& program, const Problem& problem,
                                   const CaseResult& failure) {
  if (failure.judgement.verdict == Verdict::memory_limit_exceeded || !has_checked_build(program)) return "";
  // A stack trace leads from a place in a library's header to the user's own line.
  const Run run =
      program.run(checked_settings(program, problem, "symbolize=1:print_stacktrace=1"), failure.test.text);
  const std::vector<Diagnostic> diagnostics = diagnostics_of(run, *program.checked_build());
  const std::optional<Diagnostic> fault = first_of_kind(diagnostics, Diagnostic::Kind::fault);
  std::string fault_text = fault ? finding_text(*fault) : "";
  if (fault && starts_with(fault->description, reads_unset_variable)) return fault_text;
  // The proof of an unset variable takes another build, so it is sought only if there is a sign of one.
  const bool may_be_unset = failure.judgement.reason == reads_unset_variable ||
                            !have_same_outcome(run, failure.run) ||
                            first_of_kind(diagnostics, Diagnostic::Kind::unset_variable);
  if (may_be_unset && !run.was_killed() &&
      depends_on_unset_variable(program, problem, failure.test.text, run))
    return fault_text + unset_variable_text(diagnostics, *program.checked_build());
  for (const Diagnostic& diagnostic : diagnostics) {
    if (could_cause(diagnostic, failure.judgement)) return finding_text(diagnostic) + fault_text;
  }
  return fault_text;
}

}  // namespace lilypad::app
