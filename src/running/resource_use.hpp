/// Keeps the slowest time and the largest memory of a program's runs, to set against the judge's limits.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "system/process.hpp"
#include "system/units.hpp"

namespace lilypad::app {

struct Measurement {
  std::string case_name;
  const Problem* problem;
  ProcessResult process;
};

struct WorstRuns {
  Measurement slowest;
  Measurement largest;

  void add(const Measurement& run) {
    if (run.process.time > slowest.process.time) slowest = run;
    if (run.process.peak_memory > largest.process.peak_memory) largest = run;
  }
};

struct ResourceUse {
  std::optional<std::size_t> memory_limit_mebibytes;  // This is the value of --memory-limit.
  std::optional<WorstRuns> of_all = {};
  std::map<std::string, WorstRuns> by_problem = {};  // Each problem's judge has limits of its own.
  /// In these cases, lilypad's own memory was past --memory-limit, and hid whether the program's was.
  std::vector<std::string> cases_with_unknown_memory = {};

  void add(const Measurement& run) {
    if (!of_all) of_all = {run, run};
    of_all->add(run);
    by_problem.try_emplace(run.problem->name, WorstRuns{run, run}).first->second.add(run);
    if (memory_limit_mebibytes && run.process.peak_memory_is_upper_bound &&
        run.process.peak_memory > *memory_limit_mebibytes * mebibyte)
      cases_with_unknown_memory.push_back(run.case_name);
  }
};

/// Returns a time in whole milliseconds, such as "12 ms".
std::string milliseconds_text(Seconds time);

/// Returns a line for the slowest run and one for the largest, and one for any other problem's that is past
/// its judge's limit. Returns nothing if no run was added.
std::string resource_use_text(const ResourceUse& use);

}  // namespace lilypad::app
