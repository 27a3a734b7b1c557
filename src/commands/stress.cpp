#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "building/c_compiler.hpp"
#include "building/languages.hpp"
#include "building/tools.hpp"
#include "commands/command.hpp"
#include "commands/options.hpp"
#include "diagnosing/findings.hpp"
#include "diagnosing/report.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "generating/plan.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"
#include "running/resource_use.hpp"
#include "sanitizing/checked_build.hpp"
#include "sanitizing/sanitizer_runner.hpp"
#include "stress/checked_round.hpp"
#include "stress/saving.hpp"
#include "stress/search.hpp"
#include "stress/stress_failure.hpp"
#include "stress/stress_report.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/streams.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

constexpr int default_stress_cases = 1000;

void set_cases(Options& options, const std::string& text) { options.cases = whole_number(text, 1); }

void set_stem(Options& options, const std::string& stem) {
  if (!path_of(stem).has_filename()) throw UsageError("a file name without its ending");
  options.stem = stem;
}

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

/// Repeats the user's own command line, with the seed if that was left to chance.
std::string repeat_line(const Options& options, const Program& program, std::uint64_t seed) {
  Arguments words{"lilypad", "stress"};
  if (!options.seed) words.insert(words.end(), {"--seed", std::to_string(seed)});
  return "Repeat with: " + (program.c_compiler() ? printable(program.c_compiler()->shell_setting()) : "") +
         shell_line(concatenated({words, options.words})) + '\n';
}

std::string closing_line(const Options& options, const Plan& plan,
                         const std::optional<SanitizerRunner>& runner, const SearchResult& search) {
  std::string line =
      options.problem().name + ": " + counted(search.cases_tried, "case") + " tried, and none failed.";
  if (plan.is_complete()) {
    line += " That is every legal input.";
  } else if (search.cases_tried < options.cases.value_or(default_stress_cases)) {
    line += " The shapes gave no new ones.";
  }
  if (!runner) return line + '\n';
  if (runner->build().has_given_up())
    return line + " No checked build was possible, as " + runner->build().why_impossible() + '\n';
  line += ' ' + checked_round_text(search.checked_round.outcomes());
  if (!runner->build().fills_variables())
    line += " Unset variables were not checked, as this compiler cannot fill them.";
  if (runner->build().checks() == Checks::traps)
    line += " The heap was neither filled nor guarded, as the address sanitizer does not work here.";
  if (runner->build().is_cpp())
    line += " It may miss a bad iterator, or a bad index into a vector<bool> or a bitset.";
  return line + '\n';
}

void report_failure(const Options& options, const StressFailure& failure, const Findings& findings,
                    const CaseSaver& saver) {
  const Problem& problem = options.problem();
  const Judgement& judgement = failure.result.judgement;
  std::string text = case_text(problem, failure, saver) + findings_text(problem, failure.result, findings);
  if (problem.caveat) text += wrap_sentence(problem.caveat(failure.result.test.input), 2);
  if (judgement.fault)
    text +=
        "  The ordinary build's answer was right here, but a judge's build may differ.\n"
        "  To see the fault again, use the command on the last line.\n";
  if (failure.shape.runs_last_unshrunk && !judgement.fault) {
    if (options.chosen_shapes().size() > 1) text.insert(0, "Every other case passed.\n");
    text += wrap_sentence(overflow_sentence(judgement.mismatch), 2);
  }
  print(text + verdict_line(problem, judgement));
}

int search_and_report(const Options& options, Program& program, std::uint64_t seed, CaseSaver& saver) {
  Plan plan(options.problem(), options.chosen_shapes(), seed, options.cases.value_or(default_stress_cases),
            RoundOrder::by_size);
  std::optional<SanitizerRunner> runner;
  program.build(Workload::many_runs, [&](const CCompiler& compiler) {
    if (!options.no_sanitize) runner.emplace(program, compiler);
  });
  // Both builds end before the first run, so that they never slow a run that is timed.
  SanitizerRunner* const usable_runner = runner && runner->finish_building() ? &*runner : nullptr;
  SearchResult search = find_failure(options.problem(), program, usable_runner, plan);
  std::optional<StressFailure>& failure = search.failure;
  const std::string last_lines = resource_use_text(search.resource_use) + repeat_line(options, program, seed);
  if (!failure) {
    show_progress("");
    print(last_lines + closing_line(options, plan, runner, search));
    return 0;
  }
  saver.save(failure->result);  // Shrinking may be interrupted.
  if (failure->is_worth_shrinking())
    shrink_failure(options.problem(), program, usable_runner, *failure, seed + 1);
  saver.save(failure->result);
  const Findings findings = findings_by_running_again(program, runner, options.problem(), failure->result,
                                                      options.problem_choice());
  show_progress("");
  report_failure(options, *failure, findings, saver);
  print(saver.outcome() + last_lines);
  return 1;
}

int stress(const Options& options) {
  refuse_to_overwrite_the_program(options);
  const std::uint64_t seed = options.given_or_new_seed();
  CaseSaver saver(options.stem);
  Program program(options.program);
  try {
    return search_and_report(options, program, seed, saver);
  } catch (const Interrupted&) {
    write_bytes(stderr, "Interrupted. " + saver.outcome() + repeat_line(options, program, seed));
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
  command.options = {
      problem_option,
      seed_option,
      {"--cases", "N", "the most to try", set_cases, [] { return std::to_string(default_stress_cases); }},
      {"--shape", "SHAPE", "try only this shape; may be repeated", add_shape},
      skip_option,
      time_limit_option,
      memory_limit_option,
      {"--no-sanitize", "", "leave out the round on a checked build", turn_on<&Options::no_sanitize>},
      files_option,
      {"--out", "STEM", "save as STEM.in and STEM.out (default: failure-N)", set_stem}};
  command.run = stress;
  return command;
}

}  // namespace lilypad::app
