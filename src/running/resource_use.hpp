/// Keeps the slowest time and the largest memory of a program's runs, to set against the judge's limits.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "system/system.hpp"

namespace lilypad::app {

struct Measurement {
  std::string case_name;
  std::optional<JudgeLimits> limits;
  ProcessResult process;

  bool is_past_time_limit() const { return limits && process.time > limits->time; }
  bool is_past_memory_limit() const {
    return limits && !process.peak_memory_is_upper_bound &&
           process.peak_memory > limits->mebibytes * mebibyte;
  }
};

struct ResourceUse {
  std::optional<std::size_t> memory_limit_mebibytes;  // This is the value of --memory-limit.
  std::optional<Measurement> slowest = {};
  std::optional<Measurement> largest = {};
  /// In these cases, lilypad's own memory was past --memory-limit, and hid whether the program's was.
  std::vector<std::string> cases_with_unknown_memory = {};

  /// The cases may be of several problems, so a run that is past its own judge's limit outranks any that is
  /// not.
  void add(const Measurement& run);
};

/// Returns a line for the time and one for the memory, or nothing if no run was added.
std::string describe(const ResourceUse& use);

/// Returns a time in whole milliseconds, such as "12 ms".
std::string milliseconds_text(Seconds time);

}  // namespace lilypad::app
