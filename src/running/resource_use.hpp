/// Keeps the slowest time and the largest memory of a program's runs, to set against the judge's limits.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

struct Measurement {
  std::string case_name;
  std::optional<JudgeLimits> limits;
  ProcessResult process;
};

struct ResourceUse {
  std::optional<std::size_t> memory_limit_mebibytes;  // This is the value of --memory-limit.
  std::optional<Measurement> slowest = {};
  std::optional<Measurement> largest = {};
  /// In these cases, lilypad's own memory was past --memory-limit, and hid whether the program's was.
  std::vector<std::string> cases_with_unknown_memory = {};

  void add(const Measurement& run) {
    if (!slowest || run.process.time > slowest->process.time) slowest = run;
    if (!largest || run.process.peak_memory > largest->process.peak_memory) largest = run;
    if (memory_limit_mebibytes && run.process.peak_memory_is_upper_bound &&
        run.process.peak_memory > *memory_limit_mebibytes * mebibyte)
      cases_with_unknown_memory.push_back(run.case_name);
  }
};

/// Returns a time in whole milliseconds, such as "12 ms".
inline std::string milliseconds_text(Seconds time) { return decimal(time.count() * 1000, 0) + " ms"; }

/// Returns a line for the time and one for the memory, or nothing if no run was added.
inline std::string resource_use_text(const ResourceUse& use) {
  if (!use.slowest || !use.largest) return "";
  const auto past = [](const Measurement& run, const std::string& limit) {
    return "; that is past the judge's limit of " + limit + " (" + run.limits->judge + ')';
  };
  const Measurement& slow = *use.slowest;
  std::string time = "Slowest time: " + milliseconds_text(slow.process.time) + ", on " + slow.case_name;
  if (slow.limits && slow.process.time > slow.limits->time)
    time += past(slow, decimal(slow.limits->time.count()) + " s");
  const Measurement& large = *use.largest;
  std::string memory =
      std::string("Largest memory: ") + (large.process.peak_memory_is_upper_bound ? "at most " : "") +
      decimal(static_cast<double>(large.process.peak_memory) / mebibyte, 1) + " MiB, on " + large.case_name;
  if (large.limits && !large.process.peak_memory_is_upper_bound &&
      large.process.peak_memory > large.limits->mebibytes * mebibyte)
    memory += past(large, std::to_string(large.limits->mebibytes) + " MB");
  std::string text = wrap_sentence(time, 0) + wrap_sentence(memory, 0);
  if (use.cases_with_unknown_memory.empty()) return text;
  return text + "The memory limit could not be checked where lilypad itself held more than that:\n" +
         wrap_names("not checked", use.cases_with_unknown_memory);
}

}  // namespace lilypad::app
