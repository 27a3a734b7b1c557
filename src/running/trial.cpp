#include "running/trial.hpp"

#include "io/escaping.hpp"
#include "io/wording.hpp"
#include "judging/compare.hpp"

namespace lilypad::app {
namespace {

/// Our solver always ends, so it runs to its end and meets the limit afterwards.
Run run_own_solver(const Problem& problem, const Case& test, Seconds time_limit) {
  Run run;
  const auto began = std::chrono::steady_clock::now();
  run.output = problem.answer(test.input);
  run.time = std::chrono::steady_clock::now() - began;
  if (run.time > time_limit) run.ending = Run::Ending::timed_out;
  return run;
}

std::string excerpt(const std::string& heading, std::string_view text) {
  constexpr std::size_t most_lines = 15;
  constexpr std::size_t most_columns = 120;
  const Lines lines = lines_of(text.substr(0, 2 * most_lines * most_columns));
  std::string block = "  " + heading + (lines.empty() ? ": nothing\n" : ":\n");
  for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
    block += "    " + printable(lines[index].substr(0, most_columns)) +
             (lines[index].size() > most_columns ? "...\n" : "\n");
  }
  return lines.size() > most_lines ? block + "    ...\n" : block;
}

}  // namespace

Trial put_to(const Contestant& contestant, const Problem& problem, const Case& test, std::string answer) {
  Run run = contestant.command.empty() ? run_own_solver(problem, test, contestant.time_limit)
                                       : run_program(contestant.command, test.text, contestant.time_limit);
  Judgement judgement;
  if (run.ending == Run::Ending::timed_out) {
    judgement = {Verdict::timed_out, "still running after " + decimal(contestant.time_limit.count()) + " s"};
  } else if (run.ending == Run::Ending::flooded) {
    judgement = {Verdict::flooded, "wrote more than " + std::to_string(max_output_mebibytes) + " MiB"};
  } else if (run.code != 0) {
    const std::string code = std::to_string(run.code);
    const std::string cause = run.ending == Run::Ending::signalled
                                  ? "signal " + code + " (" + signal_name(run.code) + ')'
                                  : "exit status " + code;
    judgement = {Verdict::crashed, cause, cause};
  } else {
    judgement = compare(problem, test.input, run.output, answer);
  }
  return {std::move(judgement), std::move(answer), std::move(run)};
}

std::string side_by_side(const Trial& trial) {
  return excerpt("expected", trial.answer) + excerpt("found", trial.run.output) +
         (trial.run.errors.empty() ? "" : excerpt("standard error", trial.run.errors));
}

}  // namespace lilypad::app
