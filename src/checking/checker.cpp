#include "checking/checker.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "checking/check_log.hpp"
#include "checking/check_outcome.hpp"
#include "checking/checked_build.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "system/process.hpp"
#include "system/units.hpp"

namespace lilypad::app {

bool Checker::is_possible() {
  while (!build_.executable(Fill::pattern) && build_.checks() != Checks::none) build_.fall_back();
  return build_.checks() != Checks::none;
}

CheckOutcome Checker::check(const Problem& problem, const Case& test, RerunBudget* budget,
                            const Run* ordinary) {
  const Job job{problem, test};
  const bool is_for_report = budget != nullptr;
  const StackTraces traces = is_for_report ? StackTraces::source_lines : StackTraces::addresses;
  std::array first = run_both({job, job}, traces, budget);
  while (first[0].verdict == Verdict::runtime_error && !first[0].log.first_fault() && !build_.can_start()) {
    build_.fall_back();
    is_possible();
    first = run_both({job, job}, traces, budget);
  }
  // Only the lines of its stack trace tell whose fault such a crash is.
  if (!is_for_report && first[0].log.first(DiagnosticKind::other_crash) && !first[0].log.first_fault())
    first = run_both({job, job}, StackTraces::source_lines, budget);
  if (ordinary != nullptr && first[0].run.has_outcome_of(*ordinary) &&
      !first[0].log.first(DiagnosticKind::invalid_bool))
    return first[0];
  const RunTwice run_twice = [&](Fill one, Fill other) {
    return run_both({Job{problem, test, one}, Job{problem, test, other}}, StackTraces::addresses, budget);
  };
  CheckOutcome outcome = check_case(first, run_twice, is_for_report);
  // Clang may take the pattern for false in any build, so only with GCC has the bool been tried both ways.
  if (outcome.kind == CheckOutcome::Kind::unset_bool && !build_.is_clang())
    outcome.kind = CheckOutcome::Kind::passed;
  return outcome;
}

std::array<CheckOutcome, 2> Checker::check_both(const Problem& problem, const Case& one, const Case& other) {
  const std::array jobs{Job{problem, one}, Job{problem, other}};
  const Checks checks = build_.checks();
  std::array outcomes = run_both(jobs, StackTraces::addresses, nullptr);
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    const CheckOutcome::Kind kind = outcomes[index].kind;
    if (kind == CheckOutcome::Kind::passed || kind == CheckOutcome::Kind::too_slow) continue;
    CheckOutcome full = check(problem, jobs[index].test);
    // Later runs that pass do not make up for one of the same build that went wrong.
    if (full.kind != CheckOutcome::Kind::passed || kind == CheckOutcome::Kind::unset_bool ||
        build_.checks() != checks)
      outcomes[index] = std::move(full);
  }
  return outcomes;
}

/// A run that cannot be made counts as too slow.
std::array<CheckOutcome, 2> Checker::run_both(const std::array<Job, 2>& jobs, StackTraces traces,
                                              RerunBudget* budget) {
  CheckOutcome not_run = outcome_of({}, Verdict::time_limit_exceeded, {});
  not_run.run.process.kind = ProcessResult::Kind::killed;
  const std::array<std::string, 2> logs{"first-log", "second-log"};
  std::array<RunSettings, 2> settings;
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    if (budget != nullptr && budget->is_spent()) return {not_run, not_run};
    const std::optional<std::string> executable = build_.executable(jobs[index].fill);
    if (!executable) return {not_run, not_run};
    program_.scratch().fresh_folder(logs[index]);
    // A checked build is slower and larger than the ordinary one, so it gets more time and no memory limit.
    RunSettings& own = settings[index] = program_.settings_for(jobs[index].problem);
    own.command = {*executable};
    own.time_limit = 2 * own.time_limit + Seconds(2);
    if (budget != nullptr) own.time_limit = budget->cut(own.time_limit);
    own.memory_limit_mebibytes.reset();
    // It runs in a folder beside the log's, and the options have no way to quote every absolute path.
    own.environment = checked_environment("../" + logs[index] + "/log", jobs[index].fill, traces);
  }
  const std::array runs = program_.run_both(settings, {jobs[0].test.text, jobs[1].test.text});
  if (budget != nullptr) budget->charge(runs[1].process);  // That one is waited for last.
  return {judge(jobs[0], settings[0], runs[0], logs[0]), judge(jobs[1], settings[1], runs[1], logs[1])};
}

CheckOutcome Checker::judge(const Job& job, const RunSettings& settings, const Run& run,
                            const std::string& log_folder) const {
  const std::string folder = program_.scratch().file(log_folder) + '/';
  // With GCC's shared libraries, the undefined behaviour sanitizer can only write to standard error.
  std::string text = build_.checks() == Checks::sanitizers && !build_.is_clang() ? run.errors : "";
  for (const std::string& name : names_in(folder)) text += read_file(folder + name, max_output_bytes);
  CheckLog log =
      parse_check_log(text, run.succeeded() || run.was_killed() ? "" : run.errors, build_.source());
  if (build_.checks() == Checks::traps && run.process.hit_a_trap)
    log.diagnostics.push_back({DiagnosticKind::trap});
  return outcome_of(run, judge_run({job.test, run, {}}, settings, job.problem).verdict, log);
}

}  // namespace lilypad::app
