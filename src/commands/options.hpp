/// What a command line can say, as typed values.
#pragma once

#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "diagnosing/assumed_problem.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "running/program_options.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {

/// This is thrown when the command line is wrong.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Options {
  std::vector<std::string> words;  // These are all that was typed, but for the command's name.
  const Problem* chosen_problem = nullptr;
  std::vector<std::string> operands;
  ProgramOptions program;
  bool no_sanitize = false;
  bool skip_overflow = false;
  bool svg = false;
  bool cells = false;
  bool xml_report = false;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> shapes;
  std::optional<std::string> suite;
  std::optional<Size> size;
  std::optional<int> cases;
  std::vector<std::string> skipped_shapes;
  std::optional<std::string> stem;
  std::optional<std::string> output_file;

  const Problem& problem() const { return chosen_problem != nullptr ? *chosen_problem : default_problem(); }
  ProblemChoice problem_choice() const {
    return chosen_problem != nullptr ? ProblemChoice::named : ProblemChoice::assumed;
  }
  /// Returns the FILE operands, or "-" for standard input if there are none.
  std::vector<std::string> files() const {
    return operands.empty() ? std::vector<std::string>{"-"} : operands;
  }

  /// Returns the shapes of --shape, or else all, less those of --skip. Throws UsageError if that leaves none.
  std::vector<Shape> chosen_shapes() const;

  std::uint64_t given_or_new_seed() const { return seed ? *seed : std::random_device()(); }
};

struct Option {
  std::string_view name;
  std::string_view value_name;  // This is empty for a switch.
  std::string_view help;        // An option without this is left out of --help.
  /// Throws UsageError with the words for what was expected.
  void (*set)(Options& options, const std::string& value);
  std::string (*default_text)() = nullptr;
  std::string_view short_name = {};
};

/// Serves as `Option::set` for a switch.
template <bool Options::*flag>
void turn_on(Options& options, const std::string& /*value*/) {
  options.*flag = true;
}

/// Throws UsageError unless the text is a number from `least` to `most`.
template <class Integer>
Integer whole_number(std::string_view text, Integer least,
                     Integer most = std::numeric_limits<Integer>::max()) {
  Integer value = 0;
  if (!all_digits(text) || std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc() ||
      value < least || value > most)
    throw UsageError("a whole number (" + std::to_string(least) + " to " + std::to_string(most) + ')');
  return value;
}

// Several commands have these. Any other option is in its command's file.
extern const Option problem_option;
extern const Option files_option;
extern const Option time_limit_option;
extern const Option memory_limit_option;
extern const Option seed_option;
extern const Option skip_option;

void add_shape(Options& options, const std::string& name);

/// Adds the options that Polygon passes to a testlib checker or validator. lilypad ignores them.
std::vector<Option> with_testlib_options(std::vector<Option> options);

/// Throws UsageError, with the valid names, if the problem has no such shape.
Shape find_shape(const Problem& problem, const std::string& name);

}  // namespace lilypad::app
