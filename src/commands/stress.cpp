#include "commands/command.hpp"
#include "commands/shapes.hpp"
#include "io/escaping.hpp"
#include "io/screen.hpp"
#include "io/wording.hpp"
#include "running/hunt.hpp"
#include "running/saving.hpp"

namespace lilypad::app {
namespace {

void protect_the_program(const Options& options) {
  if (!options.stem) return;
  std::vector<std::string> files = options.contestant.command;
  if (const std::optional<std::string> program = find_program(files[0])) files.push_back(*program);
  for (const std::string& saved : {*options.stem + ".in", *options.stem + ".out"}) {
    for (const std::string& file : files) {
      if (is_same_file(saved, file))
        throw UsageError("--out would overwrite " + printable(saved) + ", which COMMAND uses");
    }
  }
}

std::string repeat_line(const Options& options, std::uint64_t seed) {
  std::string line =
      "Repeat with: lilypad stress -p " + options.problem().name + " --seed " + std::to_string(seed);
  const Options defaults;
  if (options.cases != defaults.cases) line += " --cases " + std::to_string(options.cases);
  for (const std::string& shape : options.shapes) line += " --shape " + shape;
  for (const std::string& shape : options.skipped_shapes) line += " --skip " + shape;
  if (options.contestant.time_limit != defaults.contestant.time_limit) {
    line += " --time-limit " + decimal(options.contestant.time_limit.count());
  }
  if (options.contestant.files) line += " --files " + *options.contestant.files;
  line += " --";
  for (const std::string& word : options.contestant.command) line += ' ' + shell_word(word);
  return line + '\n';
}

struct Finding {
  bool failed;
  std::string report;
};

Finding search(const Options& options, std::uint64_t seed, CaseSaver& saver) {
  const Problem& problem = options.problem();
  Plan plan(problem, chosen_shapes(options), seed, options.cases);
  Program program(options.contestant);
  Hunt hunt(problem, program);
  std::optional<Failure> failure = hunt.find(plan);
  if (!failure) {
    std::string tally =
        problem.name + ": " + counted(hunt.cases_tried(), "case") + " tried, and none failed.";
    if (plan.is_complete()) {
      tally += " That is every legal input.";
    } else if (hunt.cases_tried() < options.cases) {
      tally += " The shapes gave no new ones.";
    }
    return {false, repeat_line(options, seed) + tally + '\n'};
  }
  saver.save(*failure);  // In case shrinking is interrupted.

  const Shape& shape = hunt.last_shape();
  std::string heading =
      "Case " + std::to_string(hunt.cases_tried()) + " (" + shape.name + ") of " + problem.name + " fails";
  std::string caveat;
  if (shape.caveat == nullptr) {
    failure = hunt.shrink(*failure, seed + 1);
    saver.save(*failure);
    heading += ". The smallest such input found";
  } else {
    // Said at both ends, as the input alone is taller than a screen.
    const std::string others = plan.regular_cases() == 0 ? "" : "Every other case passed. ";
    heading.insert(0, others);
    caveat = folded(others + shape.caveat, 2);
  }
  Circumstances circumstances;
  circumstances.problem_is_guessed = options.chosen_problem == nullptr;
  circumstances.is_first_case = hunt.cases_tried() == 1;
  return {true, heading + ":\n\n" + failure->test.text + '\n' + caveat +
                    failure_report(problem, &program, *failure, circumstances) + saver.outcome() +
                    repeat_line(options, seed)};
}

int stress(const Options& options) {
  protect_the_program(options);
  const std::uint64_t seed = seed_of(options);
  CaseSaver saver(options.stem);
  try {
    const Finding finding = search(options, seed, saver);
    print(finding.report);
    return finding.failed ? 1 : 0;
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
      "COMMAND is a program and its arguments, or one .cpp, .cc, .c or .py file. It is\n"
      "run on inputs of every shape in 'lilypad gen --help'. The first failure is\n"
      "shrunk, explained and saved. The exit status is 1 if a case fails, or else 0.\n";
  command.options.insert(command.options.end(),
                         {&seed_option, &cases_option, &only_shape_option, &skip_option, &time_limit_option,
                          &uses_files_option, &out_option});
  command.program = Command::Program::required;
  command.run = stress;
  return command;
}

}  // namespace lilypad::app
