#include "running/resource_use.hpp"

#include <optional>
#include <string>
#include <tuple>

#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "system/system.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

void ResourceUse::add(const Problem& problem, const std::string& case_name, const ProcessResult& process) {
  // The cases may be of several problems, so a run that is past its own limit outranks any that is not.
  const auto keep_worst = [&](std::optional<Record>& worst, Record record, const std::string& limit) {
    if (worst &&
        std::tie(record.is_past_limit, record.amount) <= std::tie(worst->is_past_limit, worst->amount))
      return;
    record.text += ", on " + case_name;
    if (record.is_past_limit)
      record.text += "; that is past the judge's limit of " + limit + " (" + problem.limits->judge + ')';
    worst = record;
  };
  const JudgeLimits limits = problem.limits.value_or(JudgeLimits{});
  keep_worst(slowest_,
             {problem.limits && process.time > limits.time, process.time.count(),
              "Slowest time: " + milliseconds_text(process.time)},
             decimal(limits.time.count()) + " s");
  const double mebibytes = static_cast<double>(process.peak_memory) / mebibyte;
  const bool is_exact = !process.peak_memory_is_upper_bound;
  keep_worst(
      largest_,
      {problem.limits && is_exact && process.peak_memory > limits.mebibytes * mebibyte, mebibytes,
       std::string("Largest memory: ") + (is_exact ? "" : "at most ") + decimal(mebibytes, 1) + " MiB"},
      std::to_string(limits.mebibytes) + " MB");
}

std::string ResourceUse::summary() const {
  return slowest_ && largest_ ? wrap_sentence(slowest_->text, 0) + wrap_sentence(largest_->text, 0) : "";
}

std::string milliseconds_text(Seconds time) { return decimal(time.count() * 1000, 0) + " ms"; }

}  // namespace lilypad::app
