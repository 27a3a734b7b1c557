#include "running/resource_use.hpp"

#include <optional>
#include <string>

#include "model/problem.hpp"
#include "system/units.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

bool is_past_judges_time(const Measurement& run) {
  return run.problem->limits && run.process.time > run.problem->limits->time;
}

bool is_past_judges_memory(const Measurement& run) {
  return run.problem->limits && !run.process.peak_memory_is_upper_bound &&
         run.process.peak_memory > run.problem->limits->mebibytes * mebibyte;
}

std::string past_limit_clause(const Measurement& run, const std::string& limit) {
  return "; that is past the judge's limit of " + limit + " (" + run.problem->limits->judge + ')';
}

std::string time_line(const std::string& heading, const Measurement& run) {
  std::string line = heading + ": " + milliseconds_text(run.process.time) + ", on " + run.case_name;
  if (is_past_judges_time(run))
    line += past_limit_clause(run, decimal(run.problem->limits->time.count()) + " s");
  return wrap_sentence(line, 0);
}

std::string memory_line(const std::string& heading, const Measurement& run) {
  std::string line = heading + ": " + (run.process.peak_memory_is_upper_bound ? "at most " : "") +
                     decimal(static_cast<double>(run.process.peak_memory) / mebibyte, 1) + " MiB, on " +
                     run.case_name;
  if (is_past_judges_memory(run))
    line += past_limit_clause(run, std::to_string(run.problem->limits->mebibytes) + " MB");
  return wrap_sentence(line, 0);
}

}  // namespace

std::string milliseconds_text(Seconds time) { return decimal(time.count() * 1000, 0) + " ms"; }

std::string resource_use_text(const ResourceUse& use) {
  if (!use.of_all) return "";
  std::string times = time_line("Slowest time", use.of_all->slowest);
  std::string memories = memory_line("Largest memory", use.of_all->largest);
  for (const auto& [name, worst] : use.by_problem) {
    if (name != use.of_all->slowest.problem->name && is_past_judges_time(worst.slowest))
      times += time_line("Slowest time for " + name, worst.slowest);
    if (name != use.of_all->largest.problem->name && is_past_judges_memory(worst.largest))
      memories += memory_line("Largest memory for " + name, worst.largest);
  }
  if (use.cases_with_unknown_memory.empty()) return times + memories;
  return times + memories +
         "The memory limit could not be checked where lilypad itself held more than that:\n" +
         wrap_names("not checked", use.cases_with_unknown_memory);
}

}  // namespace lilypad::app
