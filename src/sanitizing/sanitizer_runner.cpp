#include "sanitizing/sanitizer_runner.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "files/files.hpp"
#include "files/folder_walk.hpp"
#include "files/folders.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "sanitizing/checked_build.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "system/process.hpp"
#include "system/units.hpp"

namespace lilypad::app {
namespace {

bool went_wrong(const SanitizerOutcome& run) { return run.verdict != Verdict::ok || run.log.first_fault(); }

}  // namespace

SanitizerOutcome SanitizerRunner::check(const Problem& problem, const Case& test) {
  RerunBudget unlimited = RerunBudget::unlimited();
  const auto [job, first] = try_both_heap_fills(problem, test, unlimited);
  if (first.kind == SanitizerOutcome::Kind::passed || first.kind == SanitizerOutcome::Kind::too_slow)
    return first;
  // Only the lines of its stack trace tell whose fault such a crash is.
  const bool needs_lines = first.log.first(DiagnosticKind::other_crash) && !first.log.first_fault();
  const SanitizerOutcome again = outcome_of_two(
      run_twice(job, job.fill, needs_lines ? StackTraces::source_lines : StackTraces::addresses, unlimited));
  // Later runs that pass do not make up for one that went wrong.
  if (again.kind == SanitizerOutcome::Kind::passed) return first;
  return again.kind == SanitizerOutcome::Kind::fault ? again : look_for_unset_variable(job, again, unlimited);
}

SanitizerOutcome SanitizerRunner::investigate(const Problem& problem, const CaseResult& failure,
                                              RerunBudget& budget) {
  auto [job, outcome] = try_both_heap_fills(problem, failure.test, budget);
  if (outcome.run.was_killed()) return outcome;
  if (!outcome.log.diagnostics.empty() && !budget.is_spent())
    outcome = outcome_of_two(run_twice(job, job.fill, StackTraces::source_lines, budget));
  // Two kinds of rubbish in a variable may well both give -1 or a crash, but hardly the same wrong value. So
  // that spares the build with zeros.
  const bool repeats_wrong_value = failure.judgement.verdict == Verdict::wrong_answer &&
                                   failure.judgement.mismatch != Mismatch::false_minus_one &&
                                   outcome.run.has_outcome_of(failure.run);
  if (repeats_wrong_value && !outcome.log.first(DiagnosticKind::invalid_bool)) return outcome;
  return look_for_unset_variable(job, outcome, budget);
}

/// Runs the case with a negative and with a positive number in unset heap memory. Returns the first of those
/// runs that went wrong, or else the first.
std::pair<SanitizerRunner::Job, SanitizerOutcome> SanitizerRunner::try_both_heap_fills(const Problem& problem,
                                                                                       const Case& test,
                                                                                       RerunBudget& budget) {
  const RerunBudget budget_before = budget;
  while (true) {
    const std::array runs =
        run_twice({problem, test, Fill::pattern}, Fill::positive_heap, StackTraces::addresses, budget);
    const bool may_not_have_started =
        runs[0].run.was_killed() || (runs[0].verdict == Verdict::runtime_error && !runs[0].log.first_fault());
    if (!may_not_have_started || !build_.fall_back_unless_it_starts()) {
      if (!went_wrong(runs[0]) && went_wrong(runs[1])) return {{problem, test, Fill::positive_heap}, runs[1]};
      return {{problem, test, Fill::pattern}, runs[0]};
    }
    // Those checks cannot start, so those runs were not of the program, and both are made again with others.
    build_.finish_building();
    budget = budget_before;
  }
}

SanitizerOutcome SanitizerRunner::look_for_unset_variable(const Job& job, SanitizerOutcome outcome,
                                                          RerunBudget& budget) {
  outcome = with_proof_of_unset_variable(std::move(outcome), job.fill, [&](Fill one, Fill other) {
    return run_twice({job.problem, job.test, one}, other, StackTraces::addresses, budget);
  });
  // Clang may take the pattern for false in any build, so only with GCC has the bool been tried both ways.
  if (outcome.kind == SanitizerOutcome::Kind::unset_bool && !build_.is_clang())
    outcome.kind = SanitizerOutcome::Kind::passed;
  return outcome;
}

/// Runs the job, and at the same time its case with the second fill. A run that cannot be made counts as too
/// slow.
std::array<SanitizerOutcome, 2> SanitizerRunner::run_twice(const Job& job, Fill second_fill,
                                                           StackTraces traces, RerunBudget& budget) {
  SanitizerOutcome not_run = outcome_of({}, Verdict::time_limit_exceeded, {});
  not_run.run.process.kind = ProcessResult::Kind::killed;
  const std::array<std::string, 2> logs{"first-log", "second-log"};
  const std::array fills{job.fill, second_fill};
  std::array<RunSettings, 2> settings;
  for (std::size_t index = 0; index < fills.size(); ++index) {
    if (budget.is_spent()) return {not_run, not_run};
    const std::optional<std::string> executable = build_.executable(fills[index]);
    if (!executable) return {not_run, not_run};
    program_.scratch().fresh_folder(logs[index]);
    // A checked build is slower and larger than the ordinary one, so it gets more time and no memory limit.
    RunSettings& own = settings[index] = program_.settings_for(job.problem);
    own.command = {*executable};
    own.time_limit = budget.cut(2 * own.time_limit + Seconds(2));
    own.memory_limit_mebibytes.reset();
    // It runs in a folder beside the log's, and the options have no way to quote every absolute path.
    own.environment = checked_environment("../" + logs[index] + "/log", fills[index], traces);
  }
  const std::array runs = program_.run_both(settings, job.test.text);
  budget.charge(runs[1].process);  // That one is waited for last.
  return {judge(job, settings[0], runs[0], logs[0]), judge(job, settings[1], runs[1], logs[1])};
}

SanitizerOutcome SanitizerRunner::judge(const Job& job, const RunSettings& settings, const Run& run,
                                        const std::string& log_folder) const {
  const std::string folder = program_.scratch().file(log_folder) + '/';
  // With GCC's shared libraries, the undefined behaviour sanitizer can only write to standard error.
  std::string text = build_.checks() == Checks::sanitizers && !build_.is_clang() ? run.errors : "";
  for (const std::string& name : names_in(folder)) text += read_file(folder + name, max_output_bytes);
  SanitizerLog log =
      parse_sanitizer_log(text, run.succeeded() || run.was_killed() ? "" : run.errors, build_.source());
  if (build_.checks() == Checks::traps && run.process.hit_a_trap)
    log.diagnostics.push_back({DiagnosticKind::trap});
  return outcome_of(run, judge_run({job.test, run, {}}, settings, job.problem).verdict, log);
}

}  // namespace lilypad::app
