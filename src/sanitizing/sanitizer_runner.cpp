#include "sanitizing/sanitizer_runner.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "files/files.hpp"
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
  return confirm(job, first, unlimited);
}

std::array<SanitizerOutcome, 2> SanitizerRunner::check_two(const Problem& problem, const Case& one,
                                                           const Case& other) {
  RerunBudget unlimited = RerunBudget::unlimited();
  const std::array jobs{Job{problem, one, Fill::pattern}, Job{problem, other, Fill::positive_heap}};
  const std::array first = run_once_started(jobs, unlimited);
  return {confirm(jobs[0], first[0], unlimited), confirm(jobs[1], first[1], unlimited)};
}

SanitizerOutcome SanitizerRunner::investigate(const Problem& problem, const CaseResult& failure,
                                              RerunBudget& budget) {
  auto [job, outcome] = try_both_heap_fills(problem, failure.test, budget);
  if (outcome.run.was_killed()) return outcome;
  if (!outcome.log.diagnostics.empty() && !budget.is_spent())
    outcome = outcome_of_two(run_both({job, job}, StackTraces::source_lines, budget));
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
  const std::array jobs{Job{problem, test, Fill::pattern}, Job{problem, test, Fill::positive_heap}};
  const std::array runs = run_once_started(jobs, budget);
  const std::size_t chosen = !went_wrong(runs[0]) && went_wrong(runs[1]) ? 1 : 0;
  return {jobs[chosen], runs[chosen]};
}

/// If the first run crashes or hangs because its checks cannot start, both are made again with other checks.
std::array<SanitizerOutcome, 2> SanitizerRunner::run_once_started(const std::array<Job, 2>& jobs,
                                                                  RerunBudget& budget) {
  const RerunBudget budget_before = budget;
  while (true) {
    std::array runs = run_both(jobs, StackTraces::addresses, budget);
    const bool may_not_have_started =
        runs[0].run.was_killed() || (runs[0].verdict == Verdict::runtime_error && !runs[0].log.first_fault());
    if (!may_not_have_started || !build_.fall_back_unless_it_starts()) return runs;
    build_.is_possible();
    budget = budget_before;  // Those runs were not of the program.
  }
}

/// Takes the outcome of a job's first run. Unless that passed or was too slow, more runs show what it proves.
SanitizerOutcome SanitizerRunner::confirm(const Job& job, const SanitizerOutcome& first,
                                          RerunBudget& budget) {
  if (first.kind == SanitizerOutcome::Kind::passed || first.kind == SanitizerOutcome::Kind::too_slow)
    return first;
  // Only the lines of its stack trace tell whose fault such a crash is.
  const bool needs_lines = first.log.first(DiagnosticKind::other_crash) && !first.log.first_fault();
  const SanitizerOutcome again = outcome_of_two(
      run_both({job, job}, needs_lines ? StackTraces::source_lines : StackTraces::addresses, budget));
  // Later runs that pass do not make up for one that went wrong.
  if (again.kind == SanitizerOutcome::Kind::passed) return first;
  return again.kind == SanitizerOutcome::Kind::fault ? again : look_for_unset_variable(job, again, budget);
}

SanitizerOutcome SanitizerRunner::look_for_unset_variable(const Job& job, SanitizerOutcome outcome,
                                                          RerunBudget& budget) {
  outcome = with_proof_of_unset_variable(std::move(outcome), job.fill, [&](Fill one, Fill other) {
    return run_both({Job{job.problem, job.test, one}, Job{job.problem, job.test, other}},
                    StackTraces::addresses, budget);
  });
  // Clang may take the pattern for false in any build, so only with GCC has the bool been tried both ways.
  if (outcome.kind == SanitizerOutcome::Kind::unset_bool && !build_.is_clang())
    outcome.kind = SanitizerOutcome::Kind::passed;
  return outcome;
}

/// The two runs are made at the same time. A run that cannot be made counts as too slow.
std::array<SanitizerOutcome, 2> SanitizerRunner::run_both(const std::array<Job, 2>& jobs, StackTraces traces,
                                                          RerunBudget& budget) {
  SanitizerOutcome not_run = outcome_of({}, Verdict::time_limit_exceeded, {});
  not_run.run.process.kind = ProcessResult::Kind::killed;
  const std::array<std::string, 2> logs{"first-log", "second-log"};
  std::array<RunSettings, 2> settings;
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    if (budget.is_spent()) return {not_run, not_run};
    const std::optional<std::string> executable = build_.executable(jobs[index].fill);
    if (!executable) return {not_run, not_run};
    program_.scratch().fresh_folder(logs[index]);
    // A checked build is slower and larger than the ordinary one, so it gets more time and no memory limit.
    RunSettings& own = settings[index] = program_.settings_for(jobs[index].problem);
    own.command = {*executable};
    own.time_limit = budget.cut(2 * own.time_limit + Seconds(2));
    own.memory_limit_mebibytes.reset();
    // It runs in a folder beside the log's, and the options have no way to quote every absolute path.
    own.environment = checked_environment("../" + logs[index] + "/log", jobs[index].fill, traces);
  }
  const std::array runs = program_.run_both(settings, {jobs[0].test.text, jobs[1].test.text});
  budget.charge(runs[1].process);  // That one is waited for last.
  return {judge(jobs[0], settings[0], runs[0], logs[0]), judge(jobs[1], settings[1], runs[1], logs[1])};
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
