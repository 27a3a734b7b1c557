#include "diagnosing/checked_run.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "building/checked_build.hpp"
#include "diagnosing/check_outcome.hpp"
#include "diagnosing/diagnostics.hpp"
#include "files/files.hpp"
#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {

CheckedRunner::CheckedRunner(const Program& program, const Problem& problem, RerunBudget* budget)
    : program_(program),
      problem_(problem),
      budget_(budget),
      source_{name_of(path_of(program.c_compiler()->source()).filename()),
              program.checked_build()->source_text} {}

CheckOutcome CheckedRunner::check(const Case& test, const std::string& answer) const {
  return check_case(runs_of(test, answer));
}

std::array<CheckOutcome, 2> CheckedRunner::check_both(const PlannedCase& one,
                                                      const PlannedCase& other) const {
  const std::array jobs{Job{one.test, one.answer, Fill::one}, Job{other.test, other.answer, Fill::negative}};
  const std::array runs = run_both(jobs, StackTraces::addresses);
  std::array outcomes{outcome_of(runs[0]), outcome_of(runs[1])};
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    const CheckOutcome::Kind kind = outcomes[index].kind;
    if (kind == CheckOutcome::Kind::passed || kind == CheckOutcome::Kind::too_slow) continue;
    // Later runs that pass do not make up for the one that did not.
    if (CheckOutcome full = check(jobs[index].test, jobs[index].answer); full.fault)
      outcomes[index] = std::move(full);
  }
  return outcomes;
}

std::vector<Diagnostic> CheckedRunner::find_causes(const CaseResult& failure) const {
  const std::array runs =
      runs_of(failure.test, failure.answer, StackTraces::source_lines)(Fill::negative, Fill::one);
  const CheckedRun& shown = runs[runs[0].log.first_fault() || !runs[1].log.first_fault() ? 0 : 1];
  std::vector<Diagnostic> causes = likely_causes(shown.log.diagnostics, failure.judgement);
  if (shown.run.was_killed()) return causes;
  const bool is_proved = depends_on_unset_memory(runs_of(failure.test, failure.answer));
  if (is_proved) {
    causes.push_back({DiagnosticKind::unset_variable});
    const std::vector<Diagnostic>& seen = runs[0].log.diagnostics;
    const auto is_bool = [](const Diagnostic& one) { return one.kind == DiagnosticKind::invalid_bool; };
    if (const auto load = std::find_if(seen.begin(), seen.end(), is_bool); load != seen.end())
      causes.back().place = load->place;
  }
  // The optimiser can often name an unset variable. It is asked only on a sign of one, as it takes a while.
  if (is_proved ? causes.back().place.line == 0 : causes.empty() && !shown.run.has_outcome_of(failure.run)) {
    const Run compile =
        program_.c_compiler()
            ->start({"-O2", "-Wall", "-Wno-error", "-S", "-o", program_.scratch().file("warnings.s")})
            .wait();
    const std::vector<Diagnostic> warnings = unset_variable_warnings(compile.errors, source_);
    constexpr std::size_t most_warnings = 3;
    std::copy_n(warnings.begin(), std::min(warnings.size(), most_warnings), std::back_inserter(causes));
  }
  return causes;
}

std::array<CheckedRun, 2> CheckedRunner::run_both(const std::array<Job, 2>& jobs, StackTraces traces) const {
  if (budget_ != nullptr && budget_->is_spent()) return {};
  const CheckedBuild& build = *program_.checked_build();
  const std::array logs{program_.scratch().file("first.log"), program_.scratch().file("second.log")};
  const auto settings_of = [&](std::size_t index) {
    remove_file(logs[index]);
    // A checked build is slower and larger than the ordinary one, so it gets more time and no memory limit.
    RunSettings settings = program_.settings_for(problem_);
    settings.command = {build.executable};
    settings.time_limit = 2 * settings.time_limit + Seconds(2);
    if (budget_ != nullptr) settings.time_limit = budget_->cut(settings.time_limit);
    settings.memory_limit_mebibytes.reset();
    settings.environment = checked_environment(logs[index], jobs[index].fill, traces);
    return settings;
  };
  const std::array settings{settings_of(0), settings_of(1)};
  const std::array runs = program_.run_both(settings, {jobs[0].test.text, jobs[1].test.text});
  if (budget_ != nullptr) budget_->charge(runs[1].process);  // That one is waited for last.
  const auto result_of = [&](std::size_t index) {
    CheckLog log = parse_check_log(is_missing(logs[index]) ? "" : read_file(logs[index]), source_);
    if (build.checks == Checks::traps && log.reached_main && runs[index].process.hit_a_trap)
      log.diagnostics.push_back({DiagnosticKind::trap});
    const CaseResult result{jobs[index].test, jobs[index].answer, runs[index], {}};
    return CheckedRun{runs[index], judge_run(result, settings[index], problem_).verdict, log};
  };
  return {result_of(0), result_of(1)};
}

RunTwice CheckedRunner::runs_of(const Case& test, const std::string& answer, StackTraces traces) const {
  return [this, &test, &answer, traces](Fill first, Fill second) {
    return run_both({Job{test, answer, first}, Job{test, answer, second}}, traces);
  };
}

}  // namespace lilypad::app
