#include "commands/command.hpp"
#include "io/ascii.hpp"
#include "io/escaping.hpp"
#include "io/screen.hpp"
#include "io/wording.hpp"
#include "model/dice.hpp"

namespace lilypad::app {
namespace {

void check_size(const Problem& problem, Size size) {
  if (!problem.size) throw UsageError("--size: " + problem.name + " has no size");
  if (std::max(size.first, size.second) > problem.size->most) {
    throw UsageError("--size: " + problem.name + " takes numbers up to " +
                     std::to_string(problem.size->most));
  }
}

int gen(const Options& options) {
  const Problem& problem = options.problem();
  const Shape shape = options.shape ? find_shape(problem, *options.shape) : problem.shapes().front();
  if (options.size) check_size(problem, *options.size);
  const std::uint64_t seed = seed_of(options);
  Dice dice(seed, full_growth, options.size);
  try {
    print(shape.make(dice));
  } catch (const std::invalid_argument& error) {
    throw UsageError(std::string("--size: ") + error.what());
  }
  if (!options.seed) report("lilypad: seed " + std::to_string(seed));
  return 0;
}

std::string shape_list() {
  std::string text;
  for (const Problem& problem : all_problems()) {
    text += "\nShapes of " + problem.name +
            (problem.size ? " (--size: " + std::string(problem.size->meaning) + "):\n" : ":\n");
    for (const Shape& shape : problem.shapes()) text += entry(shape.name, shape.description, 14);
  }
  return text;
}

}  // namespace

Shape find_shape(const Problem& problem, const std::string& name) {
  std::vector<std::string> names;
  for (const Shape& shape : problem.shapes()) {
    if (lower_case(name) == shape.name) return shape;
    names.emplace_back(shape.name);
  }
  throw UsageError("unknown shape " + quote(name) + "; those of " + problem.name + " are " +
                   joined(names, ", "));
}

std::uint64_t seed_of(const Options& options) {
  return options.seed ? *options.seed : std::random_device()();
}

Command gen_command() {
  Command command;
  command.name = "gen";
  command.summary = "print a random valid input";
  command.details =
      "It keeps to the judge's limits, unless --size asks for more. Without --seed, the seed\nis reported on "
      "standard error.\n";
  command.appendix = shape_list;
  command.options.insert(command.options.end(), {&seed_option, &shape_option, &size_option});
  command.run = gen;
  return command;
}

}  // namespace lilypad::app
