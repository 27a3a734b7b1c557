#include "diagnosing/findings.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/compiler_warnings.hpp"
#include "diagnosing/named_files.hpp"
#include "files/files.hpp"
#include "lilypad/support/natural.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"
#include "running/rerun_budget.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "sanitizing/sanitizer_runner.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/program_files.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

/// Says whether the output has a number padded to 64 columns, which is what glibc makes of %I64d.
bool has_number_of_width_64(std::string_view output) {
  constexpr std::size_t width = 64;
  constexpr std::size_t most_digits = 20;
  const std::size_t start = output.find(std::string(width - most_digits, ' '));
  const std::size_t digits = output.find_first_not_of(' ', start);
  if (digits == std::string_view::npos) return false;
  const std::size_t end = std::min(output.find_first_not_of("-0123456789", digits), output.size());
  // A space may separate two numbers.
  return end > digits && (end - start == width || end - start == width + 1);
}

/// A crash may cut the output short at any place, and so may a limit.
bool repeats(const CaseResult& first, const CaseResult& second) {
  return have_same_symptom(first, second) &&
         (!first.judgement.blames_output() || first.run.output == second.run.output);
}

/// Right programs overflow too, in values that they never use. So an overflow could be the cause of a failure
/// only if the wrong value looks wrapped.
bool could_cause(DiagnosticKind kind, const Judgement& failure) {
  if (kind == DiagnosticKind::overflow) return failure.looks_wrapped;
  return kind == DiagnosticKind::division_by_zero && failure.verdict == Verdict::runtime_error;
}

void add_checked_findings(Findings& findings, const Program& program, SanitizerRunner& runner,
                          const Problem& problem, const CaseResult& failure, RerunBudget& budget) {
  const SanitizerOutcome outcome = runner.investigate(problem, failure, budget);
  findings.causes = likely_causes(outcome.log.diagnostics, failure.judgement);
  // The compiler's warnings of unset variables are often false, so they are shown only on one of two signs.
  const std::optional<Diagnostic> unset = outcome.log.first(DiagnosticKind::unset_variable);
  const bool proof_lacks_a_line = unset && unset->line == 0;
  const bool builds_differ_without_cause =
      findings.causes.empty() && !outcome.run.was_killed() && !outcome.run.has_outcome_of(failure.run);
  if (proof_lacks_a_line || builds_differ_without_cause)
    findings.unset_warnings = unset_variable_warnings(program.compiler_warnings(), findings.source);
}

Findings findings_without_running(const Program& program, const Problem& problem, const CaseResult& failure) {
  Findings findings;
  findings.prints_with_i64d =
      failure.judgement.verdict == Verdict::wrong_format && has_number_of_width_64(failure.run.output);
  if (failure.judgement.verdict == Verdict::runtime_error) {
    const std::string executed = find_program(program.settings_for(problem).command[0]).value_or("");
    findings.script_line_ends_in_cr = ends_with(script_line_of(executed), "\r");
  }
  findings.was_given_files = program.options().files.has_value();
  findings.ignored_input = !findings.was_given_files && failure.run.process.left_input_unread;
  if (program.c_compiler()) findings.source = program.c_compiler()->source_file();
  findings.format_warnings = format_warnings(program.compiler_warnings(), findings.source);
  try {
    problem.read_strictly(text_source(failure.test.text, "input"));
  } catch (const InputError& error) {
    findings.why_illegal = error.what();
  }
  return findings;
}

}  // namespace

Findings findings_by_running_again(const Program& program, std::optional<SanitizerRunner>& runner,
                                   const Problem& problem, const CaseResult& failure, ProblemChoice choice) {
  Findings findings = findings_without_running(program, problem, failure);
  const RunSettings settings = program.settings_for(problem);
  RerunBudget budget(settings.time_limit);
  if (failure.judgement.fault) {
    add_checked_findings(findings, program, runner.value(), problem, failure, budget);
    return findings;
  }
  // Nothing else can be judged until this is mended, since it also leaves half of what scanf reads unset.
  if (findings.prints_with_i64d) return findings;
  if (failure.judgement.verdict == Verdict::memory_limit_exceeded ||
      is_too_large_to_rerun(failure.run.process))
    budget.spend();
  findings.input_and_output = find_input_and_output(program, problem, failure, budget);
  if (findings.input_and_output) return findings;
  findings.solution = helpful_solution(problem, failure);
  std::optional<CaseResult> second = rerun_case(program, settings, problem, failure, budget);
  if (second && (findings.ignored_input ? second->judgement.passed() : !repeats(failure, *second)))
    findings.different_second_run = std::move(second);
  findings.may_solve_another_problem = choice == ProblemChoice::assumed && !findings.ignored_input &&
                                       may_solve_another_problem(program, problem, failure, budget);
  // Without its input, a program has faults that mean little, unless it crashed before it came to read.
  if (!program.c_compiler() || budget.is_spent() || (findings.ignored_input && failure.run.succeeded()))
    return findings;
  if (!runner) runner.emplace(program, *program.c_compiler());
  if (runner->finish_building()) add_checked_findings(findings, program, *runner, problem, failure, budget);
  return findings;
}

std::vector<Diagnostic> likely_causes(const std::vector<Diagnostic>& diagnostics, const Judgement& failure) {
  std::vector<Diagnostic> causes;
  bool has_fault = false;
  bool has_arithmetic = false;
  for (const Diagnostic& found : diagnostics) {
    // A later fault or error may only follow from the first of its kind, but a proof stands by itself.
    const bool is_first_fault = found.is_fault() && !has_fault;
    const bool is_first_arithmetic = could_cause(found.kind, failure) && !has_arithmetic;
    if (is_first_fault || is_first_arithmetic || found.kind == DiagnosticKind::unset_variable)
      causes.push_back(found);
    has_fault |= is_first_fault;
    has_arithmetic |= is_first_arithmetic;
  }
  return causes;
}

std::string helpful_solution(const Problem& problem, const CaseResult& failure) try {
  const Mismatch mismatch = failure.judgement.mismatch;
  const Input& input = failure.test.input;
  if (mismatch == Mismatch::number_of_ways && problem.list_ways) return problem.list_ways(input);
  if (mismatch != Mismatch::value && mismatch != Mismatch::false_minus_one) return "";
  const std::string solution = problem.explain(input);
  return solution == problem.answer(input) ? "" : solution;
} catch (const CountTooLarge&) {
  return "";
}

}  // namespace lilypad::app
