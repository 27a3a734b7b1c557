#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "commands/shapes.hpp"
#include "files/files.hpp"
#include "generating/plan.hpp"
#include "model/judgement.hpp"
#include "running/checked_run.hpp"
#include "running/hints.hpp"
#include "running/languages.hpp"
#include "running/process.hpp"
#include "running/program.hpp"
#include "running/report.hpp"
#include "running/saving.hpp"
#include "running/stress_run.hpp"
#include "running/tools.hpp"
#include "system/paths.hpp"
#include "system/system.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

void refuse_to_overwrite_the_program(const Options& options) {
  if (!options.stem) return;
  Arguments files = options.program.command;
  if (const std::optional<std::string> program = find_program(files[0])) files.push_back(*program);
  for (const std::string& saved : {*options.stem + ".in", *options.stem + ".out"}) {
    for (const std::string& file : files) {
      if (is_same_file(saved, file))
        throw UsageError("--out would overwrite " + printable(saved) + ", which COMMAND uses");
    }
  }
}

std::string repeat_line(const Options& options, std::uint64_t seed) {
  Arguments words{"lilypad", "stress", "-p", options.problem().name, "--seed", std::to_string(seed)};
  const auto add = [&](const Option& option, const std::string& value) {
    words = words + Arguments{std::string(option.name), value};
  };
  const ProgramOptions& program = options.program;
  if (options.cases != Options().cases) add(cases_option, std::to_string(options.cases));
  for (const std::string& shape : options.shapes) add(only_shape_option, shape);
  for (const std::string& shape : options.skipped_shapes) add(skip_option, shape);
  if (program.time_limit) add(time_limit_option, decimal(program.time_limit->count()));
  if (program.memory_limit_mebibytes)
    add(memory_limit_option, std::to_string(*program.memory_limit_mebibytes));
  if (!options.checked_round) words.emplace_back(no_sanitize_option.name);
  if (program.files) add(files_option, program.files->as_option());
  return "Repeat with: " + shell_line(words + Arguments{"--"} + program.command) + '\n';
}

std::string closing_line(const Options& options, const Plan& plan, const Program& program,
                         const StressRun& run) {
  std::string line =
      options.problem().name + ": " + counted(run.cases_tried(), "case") + " tried, and none failed.";
  if (plan.is_complete()) {
    line += " That is every legal input.";
  } else if (run.cases_tried() < options.cases) {
    line += " The shapes gave no new ones.";
  }
  if (!options.checked_round || program.checked_build() == nullptr) return line + '\n';
  if (!has_checked_build(program))
    return line + " No checked build was possible, so an overrun could go unseen.\n";
  return line + " A checked build passed " + std::to_string(run.cases_checked()) + " of them.\n";
}

/// Names the case, and shows its input if that fits a screen or could not be saved.
std::string case_text(const Problem& problem, const StressFailure& failure, const CaseSaver& saver) {
  const std::string& input = failure.result.test.text;
  const std::int64_t lines = std::count(input.begin(), input.end(), '\n');
  const std::string heading =
      "Case " + std::to_string(failure.case_number) + " (" + failure.shape.name + ") of " + problem.name +
      " fails. " + (failure.shape.runs_last_unshrunk ? "Its input" : "The smallest such input found");
  if (lines <= static_cast<std::int64_t>(screen_height) || !saver.saved_input())
    return heading + ":\n\n" + input + '\n';
  return wrap_sentence(heading + " has " + counted(lines, "line") + ", so it is saved and not shown.", 0);
}

/// Explains a failure that the user's own build may not show, and gives a command that does show it.
std::string luck_text(const Problem& problem, const Program& program, const CaseResult& failure,
                      const CaseSaver& saver) {
  std::string text = checked_build_findings(program, problem, failure) +
                     wrap_sentence(
                         "The ordinary build's answer was right only by luck; the saved case may pass in "
                         "your own build, and fail on a judge.",
                         2);
  const Arguments build = program.checked_build()->command_for_user();
  if (build.empty() || !saver.saved_input() || program.options().files)
    return text + "  To see the fault again, use the command on the last line.\n";
  const std::string executable = name_of(path_of("./checked-build").make_preferred());
  return text + "  To see the fault again:\n    " + shell_line(build + Arguments{"-o", executable}) + " && " +
         shell_line({executable}) + " < " + shell_line({*saver.saved_input()}) + '\n';
}

std::string failure_text(const Options& options, const Plan& plan, const Program& program,
                         const StressFailure& failure, const CaseSaver& saver) {
  const Problem& problem = options.problem();
  const Judgement& judgement = failure.result.judgement;
  std::string text = case_text(problem, failure, saver);
  if (failure.only_on_checked_build)
    return text + luck_text(problem, program, failure.result, saver) + verdict_line(problem, judgement);
  text += failure_details(problem, &program, failure.result,
                          {options.chosen_problem == nullptr, failure.case_number == 1});
  if (failure.shape.runs_last_unshrunk) {
    if (plan.regular_cases() > 0) text.insert(0, "Every other case passed.\n");
    text += wrap_sentence(overflow_hint(judgement.mismatch == Mismatch::needs_over_64_bits), 2);
  }
  return text + verdict_line(problem, judgement);
}

int search_and_report(const Options& options, std::uint64_t seed, CaseSaver& saver) {
  Plan plan(options.problem(), chosen_shapes(options), seed, options.cases);
  const Program program(options.program,
                        options.checked_round ? Workload::many_runs_and_checked_round : Workload::many_runs);
  StressRun run(options.problem(), program, options.checked_round && has_checked_build(program));
  std::optional<StressFailure> failure = run.find_failure(plan);
  std::string text = run.resource_use().summary() + repeat_line(options, seed);
  if (failure) {
    saver.save(failure->result);  // Shrinking may be interrupted.
    if (!failure->shape.runs_last_unshrunk) run.shrink_failure(*failure, seed + 1);
    saver.save(failure->result);
    text.insert(0, failure_text(options, plan, program, *failure, saver) + saver.outcome());
  } else {
    text += closing_line(options, plan, program, run);
  }
  print(text);
  return failure ? 1 : 0;
}

int stress(const Options& options) {
  refuse_to_overwrite_the_program(options);
  const std::uint64_t seed = seed_of(options);
  CaseSaver saver(options.stem);
  try {
    return search_and_report(options, seed, saver);
  } catch (const Interrupted&) {
    write_bytes(stderr, "Interrupted. " + saver.outcome() + repeat_line(options, seed));
    throw;
  }
}

}  // namespace

Command stress_command() {
  Command command;
  command.name = "stress";
  command.summary = "find a small input on which your program fails";
  command.details =
      "COMMAND is a program and its arguments, or one source file in C, C++, Java,\n"
      "Pascal or Python. It is run on inputs of every shape in 'lilypad gen --help',\n"
      "and C and C++ also on a checked build. The first failure is shrunk, explained\n"
      "and saved. The exit status is 1 if a case fails, or else 0.\n";
  command.options.insert(command.options.end(),
                         {&seed_option, &cases_option, &only_shape_option, &skip_option, &time_limit_option,
                          &memory_limit_option, &no_sanitize_option, &files_option, &out_option});
  command.program = Command::Program::required;
  command.run = stress;
  return command;
}

}  // namespace lilypad::app
