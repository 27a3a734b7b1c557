#include "cli/options.hpp"

#include <cstdlib>

#include "io/text.hpp"

namespace lilypad::app {
namespace {

void set_problem(Options& options, const std::string& name) {
  options.chosen_problem = find_problem(name);
  if (options.chosen_problem != nullptr) return;
  std::vector<std::string> names;
  for (const Problem& problem : all_problems()) names.push_back(problem.name);
  throw UsageError("one of " + joined(names, ", "));
}

/// The name goes into a string literal, so it may hold nothing that means anything there or in a path.
void set_files(Options& options, const std::string& name) {
  constexpr std::size_t max_length = 64;
  if (name.empty() || name.size() > max_length || name[0] == '.' || name[0] == '-' ||
      lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") != std::string::npos) {
    throw UsageError("a plain file name (up to " + std::to_string(max_length) +
                     " letters, digits and '_', with '-' and '.' after the first)");
  }
  options.files = name;
}

void set_time_limit(Options& options, const std::string& text) {
  constexpr double least = 0.001;
  constexpr double most = 86400;
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !(least <= seconds && seconds <= most)) {
    throw UsageError("seconds (" + decimal(least) + " to " + decimal(most) + ')');
  }
  options.contestant.time_limit = Seconds(seconds);
}

}  // namespace

const Option problem_option{"--problem", "-p", "PROBLEM", "which problem (default: silver)", set_problem};
const Option files_option{"--files", "", "NAME", "make it read NAME.in and write NAME.out", set_files};
const Option time_limit_option{"--time-limit", "", "SECONDS", "for each case (default: 2)", set_time_limit};

}  // namespace lilypad::app
