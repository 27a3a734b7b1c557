#include "commands/options.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "running/program_options.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

void set_problem(Options& options, const std::string& name) {
  options.chosen_problem = find_problem(name);
  if (options.chosen_problem != nullptr) return;
  std::vector<std::string> names;
  for (const Problem& problem : all_problems()) names.push_back(problem.name);
  throw UsageError("one of " + joined(names, ", "));
}

void set_files(Options& options, const std::string& value) {
  const std::vector<std::string_view> parts = split(value, ',');
  const std::vector<std::string> names(parts.begin(), parts.end());
  if (names.size() > 2 || !std::all_of(names.begin(), names.end(), is_plain_file_name) ||
      (names.size() == 2 && lower_case(names[0]) == lower_case(names[1]))) {
    throw UsageError("a plain file name (up to " + std::to_string(max_file_name_length) +
                     " letters, digits and '_', with '-' and '.' after the first), or two different ones "
                     "with a comma between");
  }
  options.program.files =
      names.size() == 2 ? FileNames{names[0], names[1]} : FileNames{value + ".in", value + ".out"};
}

void set_time_limit(Options& options, const std::string& text) {
  constexpr double least = 0.001;
  constexpr double most = 86400;
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !(least <= seconds && seconds <= most)) {
    throw UsageError("seconds (" + decimal(least) + " to " + decimal(most) + ')');
  }
  options.program.time_limit = Seconds(seconds);
}

void set_memory_limit(Options& options, const std::string& text) {
  options.program.memory_limit_mebibytes = whole_number(text, 1);
}

void set_seed(Options& options, const std::string& text) {
  options.seed = whole_number<std::uint64_t>(text, 0);
}

/// Every problem takes --skip overflow, whether or not it has that shape.
void add_skipped_shape(Options& options, const std::string& name) {
  if (lower_case(name) == "overflow") {
    options.skip_overflow = true;
  } else {
    options.skipped_shapes.push_back(name);
  }
}

}  // namespace

void add_shape(Options& options, const std::string& name) { options.shapes.push_back(name); }

const Option problem_option{"--problem", "PROBLEM", "which problem (default: silver)", set_problem, {}, "-p"};
const Option files_option{"--files", "NAMES", "use NAME.in and NAME.out, or the two in INPUT,OUTPUT",
                          set_files};
const Option time_limit_option{
    "--time-limit", "SECONDS", "for each case", set_time_limit,
    [] { return decimal(least_default_time_limit.count()) + ", or the judge's if more"; }};
const Option memory_limit_option{"--memory-limit", "MIB", "fail a run whose resident memory passes this",
                                 set_memory_limit};
const Option seed_option{"--seed", "S", "repeats the same inputs (default: a new one)", set_seed};
const Option skip_option{"--skip", "SHAPE", "leave out a shape; may be repeated", add_skipped_shape};

std::vector<Option> with_testlib_options(std::vector<Option> options) {
  for (const char* name : {"--testset", "--group", "--testOverviewLogFileName", "--testMarkupFileName",
                           "--testCase", "--testCaseFileName"})
    options.push_back({name, "VALUE", "", [](Options&, const std::string&) {}});
  return options;
}

Shape find_shape(const Problem& problem, const std::string& name) {
  std::vector<std::string> names;
  for (const Shape& shape : problem.shapes()) {
    if (lower_case(name) == shape.name) return shape;
    names.emplace_back(shape.name);
  }
  throw UsageError("unknown shape " + quote(name) + "; those of " + problem.name + " are " +
                   joined(names, ", "));
}

std::vector<Shape> Options::chosen_shapes() const {
  const auto names_of = [&](std::vector<std::string> names) {
    for (std::string& name : names) name = find_shape(problem(), name).name;
    return names;
  };
  const std::vector<std::string> wanted = names_of(shapes);
  const std::vector<std::string> skipped = names_of(skipped_shapes);
  std::vector<Shape> chosen;
  for (const Shape& shape : problem().shapes()) {
    const auto is_in = [&](const std::vector<std::string>& names) {
      return std::find(names.begin(), names.end(), shape.name) != names.end();
    };
    if ((wanted.empty() || is_in(wanted)) && !is_in(skipped) && !(skip_overflow && shape.runs_last_unshrunk))
      chosen.push_back(shape);
  }
  if (chosen.empty()) throw UsageError("--skip leaves no shape");
  return chosen;
}

}  // namespace lilypad::app
