/// Runs one case through a solver, lilypad's or the user's, and gives the verdict.
#pragma once

#include <ctime>
#include <optional>
#include <string>
#include <utility>

#include "judging/compare.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

struct CaseResult {
  Case test;
  Run run;
  Judgement judgement;
};

/// Gives the verdict on `result.run`. A limit that was passed comes before a crash, which it may have caused.
inline Judgement judge_run(const CaseResult& result, const RunSettings& settings, const Problem& problem) {
  const Run& run = result.run;
  if (run.exceeded_output_limit)
    return {Verdict::output_limit_exceeded,
            "wrote more than " + std::to_string(max_output_mebibytes) + " MiB"};
  const double mebibytes = static_cast<double>(run.process.peak_memory) / mebibyte;
  if (const auto limit = settings.memory_limit_mebibytes;
      limit && mebibytes > static_cast<double>(*limit) && !run.process.peak_memory_is_upper_bound) {
    return {Verdict::memory_limit_exceeded,
            "took " + decimal(mebibytes, 1) + " MiB, and the limit is " + std::to_string(*limit) + " MiB"};
  }
  if (run.was_killed())
    return {Verdict::time_limit_exceeded,
            "still running after " + decimal(settings.time_limit.count()) + " s"};
  if (!run.succeeded()) return {Verdict::runtime_error, run.process.ending()};
  Judgement judgement = compare(problem, result.test.input, run.output, result.test.answer);
  if (judgement.verdict == Verdict::wrong_format && run.left_no_output_file)
    judgement.reason = "it wrote no " + settings.files->output;
  return judgement;
}

/// Says whether two failures are of one kind: they have the same verdict, and the same crash or exit status,
/// or the same value is wrong in the same way.
inline bool have_same_symptom(const CaseResult& one, const CaseResult& other) {
  const Judgement& first = one.judgement;
  const Judgement& second = other.judgement;
  return first.verdict == second.verdict && first.field == second.field &&
         first.mismatch == second.mismatch && first.fault == second.fault &&
         (first.verdict != Verdict::runtime_error || one.run.ended_like(other.run));
}

inline CaseResult run_case(const Program& program, const RunSettings& settings, const Problem& problem,
                           Case test) {
  CaseResult result{std::move(test), {}, {}};
  result.run = program.run(settings, result.test.text);
  result.judgement = judge_run(result, settings, problem);
  return result;
}

/// Runs a failed case again. Returns nothing if the budget allows no run, or cuts it short.
inline std::optional<CaseResult> rerun_case(const Program& program, RunSettings settings,
                                            const Problem& problem, const CaseResult& failure,
                                            RerunBudget& budget) {
  if (budget.is_spent()) return std::nullopt;
  const Seconds whole_limit = std::exchange(settings.time_limit, budget.cut(settings.time_limit));
  CaseResult result = run_case(program, settings, problem, failure.test);
  budget.charge(result.run.process);
  if (result.judgement.verdict == Verdict::memory_limit_exceeded) budget.spend();
  if (result.run.was_killed() && settings.time_limit < whole_limit) return std::nullopt;
  return result;
}

/// lilypad's own solver always ends, so it is not interrupted, and the limit is applied afterwards.
inline CaseResult run_own_solver(Seconds time_limit, const Problem& problem, Case test) {
  CaseResult result{std::move(test), {}, {}};
  ProcessResult& process = result.run.process;
  // It never waits, so any time beyond its CPU time went to other processes, or to a Ctrl-Z.
  const std::clock_t began = std::clock();
  result.run.output = problem.answer(result.test.input);
  process.time = Seconds(static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  if (process.time > time_limit) process.kind = ProcessResult::Kind::killed;
  result.judgement = judge_run(result, {{}, time_limit}, problem);
  return result;
}

}  // namespace lilypad::app
