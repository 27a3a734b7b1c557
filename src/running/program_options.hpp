/// What the command line says about someone's solution.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "model/problem.hpp"
#include "system/commands.hpp"
#include "system/units.hpp"

namespace lilypad::app {

constexpr std::size_t max_file_name_length = 64;
constexpr const char* file_name_characters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-.";

/// Says whether a name is safe both in a path and in a string literal of a bundle.
inline bool is_plain_file_name(const std::string& name) {
  return !name.empty() && name.size() <= max_file_name_length && name[0] != '.' && name[0] != '-' &&
         name.find_first_not_of(file_name_characters) == std::string::npos;
}

/// The files that a solution uses in place of standard input and output.
struct FileNames {
  std::string input;
  std::string output;

  /// Returns the value of --files that names them: NAME for NAME.in and NAME.out, or else both names.
  std::string as_option() const {
    const std::string stem = input.substr(0, input.rfind('.'));
    return input == stem + ".in" && output == stem + ".out" ? stem : input + ',' + output;
  }
};

constexpr Seconds least_default_time_limit{2};

struct ProgramOptions {
  Arguments command;
  std::optional<Seconds> time_limit = {};
  std::optional<std::size_t> memory_limit_mebibytes = {};
  std::optional<FileNames> files = {};

  /// Without --time-limit, a run may take the judge's limit, but no less than `least_default_time_limit`.
  Seconds time_limit_for(const Problem& problem) const {
    return time_limit.value_or(
        std::max(least_default_time_limit, problem.limits ? problem.limits->time : Seconds(0)));
  }
};

}  // namespace lilypad::app
