#include "commands/options.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <string>
#include <system_error>
#include <vector>

#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/program_options.hpp"
#include "system/paths.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"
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

template <class Integer>
Integer whole_number(std::string_view text, Integer least) {
  Integer value = 0;
  if (!all_digits(text) || std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc() ||
      value < least) {
    throw UsageError("a whole number (" + std::to_string(least) + " to " +
                     std::to_string(std::numeric_limits<Integer>::max()) + ')');
  }
  return value;
}

void set_size(Options& options, const std::string& text) {
  const std::string lower = lower_case(text);
  const std::vector<std::string_view> sides = split(lower, 'x');
  if (sides.size() != 2) throw UsageError("two numbers, such as 30x40");
  options.size = {whole_number(sides[0], 1), whole_number(sides[1], 1)};
}

void set_stem(Options& options, const std::string& stem) {
  if (!path_of(stem).has_filename()) throw UsageError("a file name without its ending");
  options.stem = stem;
}

void set_output_file(Options& options, const std::string& name) {
  if (name.empty()) throw UsageError("a file name");
  options.output_file = name;
}

void set_suite(Options& options, const std::string& folder) {
  if (folder.empty()) throw UsageError("a folder");
  options.suite = folder;
}

void set_memory_limit(Options& options, const std::string& text) {
  options.program.memory_limit_mebibytes = whole_number(text, 1);
}

void set_skip_overflow(Options& options, const std::string& name) {
  if (lower_case(name) != "overflow") throw UsageError("overflow");
  options.skip_overflow = true;
}

void set_no_sanitize(Options& options, const std::string& /*value*/) { options.checked_round = false; }
void set_svg(Options& options, const std::string& /*value*/) { options.svg = true; }
void set_cells(Options& options, const std::string& /*value*/) { options.cells = true; }
void set_appes(Options& options, const std::string& /*value*/) { options.xml_report = true; }
void ignore(Options& /*options*/, const std::string& /*value*/) {}
void set_seed(Options& options, const std::string& text) {
  options.seed = whole_number<std::uint64_t>(text, 0);
}
void set_shape(Options& options, const std::string& name) { options.shapes.push_back(name); }
void set_cases(Options& options, const std::string& text) { options.cases = whole_number(text, 1); }
void set_skip(Options& options, const std::string& name) { options.skipped_shapes.push_back(name); }

}  // namespace

const Option problem_option{"--problem", "-p", "PROBLEM", "which problem (default: silver)", set_problem};
const Option files_option{"--files", "", "NAMES", "use NAME.in and NAME.out, or the two in INPUT,OUTPUT",
                          set_files};
const Option time_limit_option{
    "--time-limit", "",
    "SECONDS",      "for each case",
    set_time_limit, [] { return decimal(least_default_time_limit.count()) + ", or the judge's if more"; }};
const Option memory_limit_option{"--memory-limit", "", "MIB", "fail a run whose resident memory passes this",
                                 set_memory_limit};
const Option no_sanitize_option{"--no-sanitize", "", "", "leave out the round on a checked build",
                                set_no_sanitize};
const Option skip_overflow_option{"--skip", "", "overflow", "leave out cases whose count is past 63 bits",
                                  set_skip_overflow};
const Option svg_option{"--svg", "", "", "draw a pond as a picture instead", set_svg};
const Option cells_option{"--cells", "", "", "list each cell's lilypads, jumps and routes instead",
                          set_cells};
const Option seed_option{"--seed", "", "S", "repeats the same inputs (default: a new one)", set_seed};
const Option shape_option{"--shape", "", "SHAPE", "what kind of input (default: the problem's first)",
                          set_shape};
const Option only_shape_option{"--shape", "", "SHAPE", "try only this shape; may be repeated", set_shape};
const Option suite_option{"--suite", "", "DIR", "write a test set into a new or empty folder", set_suite};
const Option size_option{"--size", "", "MxN", "how large, even past the judge's limits", set_size};
const Option cases_option{"--cases",         "",        "N",
                          "the most to try", set_cases, [] { return std::to_string(Options().cases); }};
const Option skip_option{"--skip", "", "SHAPE", "leave out a shape; may be repeated", set_skip};
const Option out_option{"--out", "", "STEM", "save as STEM.in and STEM.out (default: failure-N)", set_stem};
const Option out_file_option{"--out", "", "FILE", "write it there, replacing any such file", set_output_file};
const Option appes_option{"-appes", "", "", "write REPORT as XML", set_appes};
const Option capital_appes_option{"-APPES", "", "", "", set_appes};

std::vector<const Option*> testlib_options() {
  static const std::vector<Option> ignored = [] {
    std::vector<Option> all;
    for (const char* name : {"--testset", "--group", "--testOverviewLogFileName", "--testMarkupFileName",
                             "--testCase", "--testCaseFileName"})
      all.push_back({name, "", "VALUE", "", ignore});
    return all;
  }();
  std::vector<const Option*> pointers(ignored.size());
  std::iota(pointers.begin(), pointers.end(), ignored.data());
  return pointers;
}

}  // namespace lilypad::app
