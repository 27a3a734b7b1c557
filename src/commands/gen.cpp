#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "files/printing.hpp"
#include "generating/plan.hpp"
#include "generating/suite.hpp"
#include "judging/compare.hpp"
#include "model/problem.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "system/process.hpp"
#include "text/ascii.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

void set_size(Options& options, const std::string& text) {
  const std::string lower = lower_case(text);
  const std::vector<std::string_view> sides = split(lower, 'x');
  if (sides.size() != 2) throw UsageError("two numbers, such as 30x40");
  options.size = {whole_number(sides[0], 1), whole_number(sides[1], 1)};
}

void set_suite(Options& options, const std::string& folder) {
  if (folder.empty()) throw UsageError("a folder");
  options.suite = folder;
}

void set_suite_size(Options& options, const std::string& text) {
  options.cases = whole_number(text, 1, max_suite_size);
}

constexpr std::size_t shape_name_width = 14;

void check_size(const Problem& problem, Size size) {
  if (!problem.size) throw UsageError("--size: " + problem.name + " has no size");
  if (std::max(size.first, size.second) > problem.size->most) {
    throw UsageError("--size: " + problem.name + " takes numbers up to " +
                     std::to_string(problem.size->most));
  }
}

/// The seed comes before the output, so that a closed pipe or a full disk cannot lose it.
void report_new_seed(const Options& options, std::uint64_t seed) {
  if (!options.seed) report("lilypad: seed " + std::to_string(seed));
}

void print_one(const Options& options, std::uint64_t seed) {
  if (options.cases) throw UsageError("--cases goes with --suite");
  if (!options.skipped_shapes.empty())
    throw UsageError("--skip goes with --suite, unless it is --skip overflow");
  const Problem& problem = options.problem();
  Shape shape = problem.shapes().front();
  for (const std::string& name : options.shapes) shape = find_shape(problem, name);  // The last one counts.
  if (options.skip_overflow && shape.runs_last_unshrunk) throw UsageError("--skip leaves no shape");
  if (options.size) check_size(problem, *options.size);
  Random random(seed, full_scale, options.size);
  std::string text;
  try {
    text = shape.make(random);
  } catch (const std::invalid_argument& error) {
    throw UsageError(std::string("--size: ") + error.what());
  }
  report_new_seed(options, seed);
  print(text);
}

void write_suite(const Options& options, std::uint64_t seed) {
  if (!options.shapes.empty() || options.size) throw UsageError("--suite takes neither --shape nor --size");
  const std::vector<Shape> shapes = options.chosen_shapes();
  make_empty_folder(*options.suite);
  report_new_seed(options, seed);
  const std::vector<PlannedCase> cases =
      suite_of(options.problem(), shapes, seed, options.cases.value_or(suite_size));
  const std::size_t digits = std::to_string(std::max<std::size_t>(suite_size, cases.size())).size();
  std::string listing;
  std::vector<std::string> overflowing;
  int number = 0;
  for (const PlannedCase& planned : cases) {
    std::string name = std::to_string(++number);
    name.insert(0, digits - name.size(), '0');
    const std::string stem = *options.suite + '/' + name;
    write_whole_files({{stem + ".in", planned.test.text}, {stem + ".out", planned.test.answer}});
    if (was_interrupted()) return;
    if (has_count_past_63_bits(options.problem(), planned.test.input, planned.test.answer))
      overflowing.push_back(name + ".in");
    listing += name + ".in" + list_entry(planned.shape.name, planned.shape.description, shape_name_width);
  }
  if (!overflowing.empty()) {
    report("lilypad: note: a solution that counts in 64 bits will fail " + joined(overflowing, ", ") +
           "; judges are known to accept one. To leave such cases out, use --skip overflow.");
  }
  print(listing);  // This comes last, so that a closed pipe cannot cut the suite short.
}

int gen(const Options& options) {
  const std::uint64_t seed = options.given_or_new_seed();
  if (options.suite) {
    write_suite(options, seed);
  } else {
    print_one(options, seed);
  }
  return 0;
}

std::string shape_list(const Options& options) {
  const Problem& problem = options.problem();
  std::string text = "\nShapes of " + problem.name +
                     (problem.size ? " (--size: " + std::string(problem.size->meaning) + "):\n" : ":\n");
  for (const Shape& shape : problem.shapes())
    text += list_entry(shape.name, shape.description, shape_name_width);
  return text + "\nFor another problem's shapes, add -p PROBLEM.\n";
}

}  // namespace

Command gen_command() {
  Command command;
  command.name = "gen";
  command.summary = "print a random valid input, or write a suite of hard ones";
  command.details =
      "It keeps to the judge's limits, unless --size asks for more. Without --seed, the\n"
      "seed is reported on standard error. A suite has cases of every shape, and their\n"
      "answers; --skip leaves shapes out of it.\n";
  command.more_help = shape_list;
  command.options = {problem_option,
                     seed_option,
                     {"--shape", "SHAPE", "what kind of input (default: the problem's first)", add_shape},
                     {"--size", "MxN", "how large, even past the judge's limits", set_size},
                     {"--suite", "DIR", "write a test set into a new or empty folder", set_suite},
                     {"--cases", "N", "how many cases the suite has", set_suite_size,
                      [] { return std::to_string(suite_size); }},
                     skip_option};
  command.run = gen;
  return command;
}

}  // namespace lilypad::app
