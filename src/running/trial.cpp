#include "running/trial.hpp"

#include <cmath>
#include <ctime>

#include "io/wording.hpp"
#include "judging/compare.hpp"

namespace lilypad::app {
namespace {

Judgement judge(const Run& run, const Problem& problem, const Case& test, const std::string& answer,
                Seconds time_limit) {
  if (run.exceeded_output_limit)
    return {Verdict::flooded, "wrote more than " + std::to_string(max_output_mebibytes) + " MiB"};
  const ProcessResult& ending = run.process;
  if (ending.kind == ProcessResult::Kind::killed) {
    return {Verdict::timed_out, "still running after " + decimal(time_limit.count()) + " s, with " +
                                    decimal(std::round(ending.cpu_time.count() * 100) / 100) +
                                    " s of CPU time"};
  }
  if (run.succeeded()) return compare(problem, test.input, run.output, answer);
  const std::string cause = ending.kind == ProcessResult::Kind::crashed
                                ? ending.crash
                                : "exit status " + std::to_string(ending.status);
  return {Verdict::crashed, cause, cause};
}

}  // namespace

Trial put_to(const Program& program, const Problem& problem, const Case& test, std::string answer,
             Seconds time_limit) {
  Run run = program.run(test.text, time_limit);
  Judgement judgement = judge(run, problem, test, answer, time_limit);
  if (judgement.verdict == Verdict::wrong_format && program.left_no_output_file()) {
    judgement.reason = "it wrote no " + *program.contestant().files + ".out";
  }
  return {std::move(judgement), std::move(answer), std::move(run)};
}

Trial put_to_own_solver(const Problem& problem, const Case& test, std::string answer, Seconds time_limit) {
  Run run;
  const auto began = std::chrono::steady_clock::now();
  const std::clock_t ticks = std::clock();
  run.output = problem.answer(test.input);
  run.process.time = std::chrono::steady_clock::now() - began;
  run.process.cpu_time = Seconds(static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC);
  // It never waits, so time beyond its own went to other processes, or to a Ctrl-Z.
  if (std::min(run.process.time, run.process.cpu_time) > time_limit)
    run.process.kind = ProcessResult::Kind::killed;
  Judgement judgement = judge(run, problem, test, answer, time_limit);
  return {std::move(judgement), std::move(answer), std::move(run)};
}

}  // namespace lilypad::app
