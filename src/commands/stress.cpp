#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "building/languages.hpp"
#include "building/tools.hpp"
#include "commands/command.hpp"
#include "commands/options.hpp"
#include "diagnosing/checked_run.hpp"
#include "diagnosing/diagnostics.hpp"
#include "diagnosing/findings.hpp"
#include "diagnosing/report.hpp"
#include "files/files.hpp"
#include "generating/plan.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"
#include "running/rerun_budget.hpp"
#include "running/resource_use.hpp"
#include "stress/saving.hpp"
#include "stress/search.hpp"
#include "stress/stress_report.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/system.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

void set_cases(Options& options, const std::string& text) { options.cases = whole_number(text, 1); }

void set_stem(Options& options, const std::string& stem) {
  if (!path_of(stem).has_filename()) throw UsageError("a file name without its ending");
  options.stem = stem;
}

constexpr Option cases_option{"--cases", "N", "the most to try", set_cases,
                              [] { return std::to_string(Options().cases); }};
constexpr Option shape_option{"--shape", "SHAPE", "try only this shape; may be repeated", add_shape};
constexpr Option no_sanitize_option{"--no-sanitize", "", "leave out the round on a checked build",
                                    turn_on<&Options::no_sanitize>};
constexpr Option out_option{"--out", "STEM", "save as STEM.in and STEM.out (default: failure-N)", set_stem};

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
    words.insert(words.end(), {std::string(option.name), value});
  };
  const ProgramOptions& program = options.program;
  if (options.cases != Options().cases) add(cases_option, std::to_string(options.cases));
  for (const std::string& shape : options.shapes) add(shape_option, shape);
  for (const std::string& shape : options.skipped_shapes) add(skip_option, shape);
  if (program.time_limit) add(time_limit_option, decimal(program.time_limit->count()));
  if (program.memory_limit_mebibytes)
    add(memory_limit_option, std::to_string(*program.memory_limit_mebibytes));
  if (options.no_sanitize) words.emplace_back(no_sanitize_option.name);
  if (program.files) add(files_option, program.files->as_option());
  return "Repeat with: " + shell_line(concatenated({words, {"--"}, program.command})) + '\n';
}

std::string closing_line(const Options& options, const Plan& plan, const Program& program,
                         const FailureSearch& search) {
  std::string line =
      options.problem().name + ": " + counted(search.cases_tried(), "case") + " tried, and none failed.";
  if (plan.is_complete()) {
    line += " That is every legal input.";
  } else if (search.cases_tried() < options.cases) {
    line += " The shapes gave no new ones.";
  }
  if (options.no_sanitize || !program.c_compiler()) return line + '\n';
  if (!program.checked_build())
    return line + " No checked build was possible, so an overrun could go unseen.\n";
  return line + ' ' + describe(search.check_outcomes()) + '\n';
}

void report_fault(const Problem& problem, const Program& program, const StressFailure& failure,
                  const CaseSaver& saver) {
  RerunBudget budget(program.options().time_limit_for(problem));
  const CheckedRunner runner(program, problem, &budget);
  const std::vector<Diagnostic> causes = runner.find_causes(failure.result);
  const auto is_unset = [](const Diagnostic& cause) { return cause.kind == DiagnosticKind::unset_variable; };
  // A build by hand has no fill, and would need the case in the program's own input file.
  const bool shows_by_hand = !program.options().files && std::none_of(causes.begin(), causes.end(), is_unset);
  const Diagnostic& fault =
      !causes.empty() && causes[0].kind == failure.fault->kind ? causes[0] : *failure.fault;
  print(case_text(problem, failure, saver) + describe(causes, runner.source()) +
        checked_only_text(shows_by_hand ? program.checked_build()->command_for_user : Arguments(), saver) +
        verdict_line(problem, {Verdict::runtime_error, describe(fault)}));
}

void report_failure(const Options& options, const Plan& plan, Program& program, const StressFailure& failure,
                    const CaseSaver& saver) {
  const Problem& problem = options.problem();
  const Judgement& judgement = failure.result.judgement;
  const Findings findings = investigate(program, problem, failure.result, options.chosen_problem);
  std::string text = case_text(problem, failure, saver) + describe(problem, failure.result, findings);
  if (failure.shape.runs_last_unshrunk) {
    if (plan.regular_cases() > 0) text.insert(0, "Every other case passed.\n");
    text += wrap_sentence(overflow_sentence(judgement.mismatch), 2);
  }
  print(text + verdict_line(problem, judgement));
}

int search_and_report(const Options& options, std::uint64_t seed, CaseSaver& saver) {
  Plan plan(options.problem(), options.chosen_shapes(), seed, options.cases);
  Program program(options.program,
                  options.no_sanitize ? Workload::many_runs : Workload::many_runs_and_checked_round);
  // Both builds end before the first run, so that they never slow a run that is timed.
  if (!options.no_sanitize) program.build_with_checks();
  FailureSearch search(options.problem(), program);
  std::optional<StressFailure> failure = search.find_failure(plan);
  const std::string last_lines = describe(search.resource_use()) + repeat_line(options, seed);
  if (!failure) {
    print(last_lines + closing_line(options, plan, program, search));
    return 0;
  }
  saver.save(failure->result);  // Shrinking may be interrupted.
  if (failure->is_worth_shrinking()) search.shrink_failure(*failure, seed + 1);
  saver.save(failure->result);
  if (failure->fault) {
    report_fault(options.problem(), program, *failure, saver);
  } else {
    report_failure(options, plan, program, *failure, saver);
  }
  print(saver.outcome() + last_lines);
  return 1;
}

int stress(const Options& options) {
  refuse_to_overwrite_the_program(options);
  const std::uint64_t seed = options.given_or_new_seed();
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
  command.program = Command::Program::required;
  command.options = {problem_option,    seed_option,         cases_option,       shape_option, skip_option,
                     time_limit_option, memory_limit_option, no_sanitize_option, files_option, out_option};
  command.run = stress;
  return command;
}

}  // namespace lilypad::app
