#include "running/resource_use.hpp"

#include <string>
#include <utility>

#include "system/system.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

void ResourceUse::add(const Measurement& run) {
  const auto slowness = [](const Measurement& one) {
    return std::pair(one.is_past_time_limit(), one.process.time);
  };
  const auto size = [](const Measurement& one) {
    return std::pair(one.is_past_memory_limit(), one.process.peak_memory);
  };
  if (!slowest || slowness(run) > slowness(*slowest)) slowest = run;
  if (!largest || size(run) > size(*largest)) largest = run;
  if (memory_limit_mebibytes && run.process.peak_memory_is_upper_bound &&
      run.process.peak_memory > *memory_limit_mebibytes * mebibyte)
    cases_with_unknown_memory.push_back(run.case_name);
}

std::string describe(const ResourceUse& use) {
  if (!use.slowest || !use.largest) return "";
  const auto past = [](const Measurement& run, const std::string& limit) {
    return "; that is past the judge's limit of " + limit + " (" + run.limits->judge + ')';
  };
  const Measurement& slow = *use.slowest;
  std::string time = "Slowest time: " + milliseconds_text(slow.process.time) + ", on " + slow.case_name;
  if (slow.is_past_time_limit()) time += past(slow, decimal(slow.limits->time.count()) + " s");
  const Measurement& large = *use.largest;
  std::string memory =
      std::string("Largest memory: ") + (large.process.peak_memory_is_upper_bound ? "at most " : "") +
      decimal(static_cast<double>(large.process.peak_memory) / mebibyte, 1) + " MiB, on " + large.case_name;
  if (large.is_past_memory_limit()) memory += past(large, std::to_string(large.limits->mebibytes) + " MB");
  std::string text = wrap_sentence(time, 0) + wrap_sentence(memory, 0);
  if (use.cases_with_unknown_memory.empty()) return text;
  return text + "The memory limit could not be checked where lilypad itself held more than that:\n" +
         wrap_names("not checked", use.cases_with_unknown_memory);
}

std::string milliseconds_text(Seconds time) { return decimal(time.count() * 1000, 0) + " ms"; }

}  // namespace lilypad::app
