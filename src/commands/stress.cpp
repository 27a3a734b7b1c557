#include "commands/command.hpp"
#include "commands/shapes.hpp"
#include "io/escaping.hpp"
#include "io/wording.hpp"
#include "running/hunt.hpp"
#include "system/system.hpp"

namespace lilypad::app {
namespace {

std::string unused_stem() {
  for (int number = 1;; ++number) {
    std::string stem = "failure-" + std::to_string(number);
    if (is_missing(stem + ".in") && is_missing(stem + ".out")) return stem;
  }
}

/// Returns a line that says how it went. The case is printed either way, so nothing is lost.
std::string save(const Failure& failure, const std::string& stem) try {
  write_file(stem + ".in", failure.test.text);
  write_file(stem + ".out", failure.trial.answer);
  return "Saved as " + printable(stem) + ".in, with the right answer in " + printable(stem) + ".out.\n";
} catch (const std::runtime_error& error) {
  return std::string("Not saved: ") + error.what() + ".\n";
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
  line += " --";
  for (const std::string& word : options.contestant.command) line += ' ' + shell_word(word);
  return line + '\n';
}

std::string failure_report(const Problem& problem, const Failure& failure, const Hunt& hunt) {
  const Judgement& judgement = failure.trial.judgement;
  const Shape& shape = failure.shape;
  const std::string explanation = problem.explain(failure.test.input);
  return "Case " + std::to_string(hunt.cases_tried()) + " (" + shape.name +
         ") fails. The smallest such input found:\n\n" + failure.test.text + '\n' +
         coloured(verdict_words(judgement.verdict), false) + ' ' + judgement.reason + '\n' +
         side_by_side(failure.trial) + '\n' +
         (explanation == failure.trial.answer ? "" : explanation + '\n') +
         (shape.caveat != nullptr ? shape.caveat : "");
}

struct Finding {
  bool failed;
  std::string report;
};

Finding search(const Options& options, std::uint64_t seed) {
  const std::vector<Shape> shapes = chosen_shapes(options);
  Plan plan(options.problem(), shapes, seed, options.cases);
  Hunt hunt(options.problem(), options.contestant);
  const std::optional<Failure> first = hunt.find(plan);
  if (!first) return {false, counted(hunt.cases_tried(), "case") + " tried, and none failed.\n"};
  const std::string stem = options.stem ? *options.stem : unused_stem();
  save(*first, stem);  // In case shrinking is interrupted.
  const Failure smallest = first->shape.caveat != nullptr ? *first : hunt.shrink(*first, seed + 1);
  return {true, failure_report(options.problem(), smallest, hunt) + save(smallest, stem)};
}

int stress(const Options& options) {
  const std::uint64_t seed = seed_of(options);
  const Finding finding = search(options, seed);
  print(finding.report + repeat_line(options, seed));
  return finding.failed ? 1 : 0;
}

}  // namespace

Command stress_command() {
  Command command;
  command.name = "stress";
  command.summary = "find a small input on which your program fails";
  command.details =
      "It runs COMMAND, without a shell, on inputs of every shape in 'lilypad gen --help',\n"
      "small ones first. It shrinks the first failure, explains it and saves it. The exit\n"
      "status is 1 if a case fails, and 0 if none does.\n";
  command.options.insert(command.options.end(), {&seed_option, &cases_option, &only_shape_option,
                                                 &skip_option, &out_option, &time_limit_option});
  command.program = Command::Program::required;
  command.run = stress;
  return command;
}

}  // namespace lilypad::app
