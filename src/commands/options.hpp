/// What a command line can say, as typed values.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "running/program_options.hpp"
#include "system/system.hpp"

namespace lilypad::app {

/// This is thrown when the command line is wrong.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Options {
  const Problem* chosen_problem = nullptr;
  std::vector<std::string> operands;
  ProgramOptions program;
  bool checked_round = true;
  bool skip_overflow = false;
  bool svg = false;
  bool cells = false;
  bool xml_report = false;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> shapes;
  std::optional<std::string> suite;
  std::optional<Size> size;
  int cases = 1000;
  std::vector<std::string> skipped_shapes;
  std::optional<std::string> stem;
  std::optional<std::string> output_file;

  const Problem& problem() const { return chosen_problem != nullptr ? *chosen_problem : default_problem(); }
  /// Returns the FILE operands, or "-" for standard input if there are none.
  std::vector<std::string> files() const {
    return operands.empty() ? std::vector<std::string>{"-"} : operands;
  }
};

struct Option {
  std::string_view name;
  std::string_view short_name;
  std::string_view value_name;  // This is empty for a switch.
  std::string_view help;        // An option without this is left out of --help.
  /// Throws UsageError with the words for what was expected.
  void (*set)(Options& options, const std::string& value);
  std::string (*default_text)() = nullptr;
};

extern const Option problem_option;
extern const Option files_option;
extern const Option time_limit_option;
extern const Option memory_limit_option;
extern const Option no_sanitize_option;
extern const Option skip_overflow_option;
extern const Option svg_option;
extern const Option cells_option;
extern const Option seed_option;
extern const Option shape_option;
extern const Option only_shape_option;
extern const Option suite_option;
extern const Option size_option;
extern const Option cases_option;
extern const Option skip_option;
extern const Option out_option;
extern const Option out_file_option;
extern const Option appes_option;
extern const Option capital_appes_option;

/// Returns the options that Polygon passes to a testlib checker or validator. lilypad ignores them.
std::vector<const Option*> testlib_options();

}  // namespace lilypad::app
