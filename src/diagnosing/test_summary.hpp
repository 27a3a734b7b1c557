/// The last lines of `test`, which are enough to read a CI log from its end.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "diagnosing/report.hpp"
#include "diagnosing/tested_case.hpp"
#include "model/judgement.hpp"
#include "running/resource_use.hpp"
#include "text/screen.hpp"

namespace lilypad::app {

struct TestSummary {
  ResourceUse resource_use;
  std::map<Verdict, std::vector<std::string>> failures = {};
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t failed_by_overflow = 0;
  std::size_t skipped = 0;

  void add(const TestedCase& tested) {
    if (!tested.result) {
      ++skipped;
      return;
    }
    const Judgement& judgement = tested.result->judgement;
    ++(judgement.passed() ? passed : failed);
    if (!judgement.passed()) failures[judgement.verdict].push_back(tested.name());
    if (!tested.ran_program) return;
    resource_use.add({tested.name(), tested.chosen.problem, tested.result->run.process});
    if (judgement.mismatch == Mismatch::cut_to_64_bits) ++failed_by_overflow;
  }
};

/// Returns the time and memory, any advice, the failed cases by verdict, and "N passed, N failed".
inline std::string summary_text(const TestSummary& summary, const std::string& advice_on_problem) {
  std::string text = resource_use_text(summary.resource_use);
  if (summary.failed > 0 && summary.failed_by_overflow == summary.failed)
    text += wrap_sentence(overflow_sentence(Mismatch::cut_to_64_bits), 0);
  text += advice_on_problem;
  if (summary.failed > 0) text += "Failed cases:\n";
  for (const auto& [verdict, names] : summary.failures) text += wrap_names(verdict_words(verdict), names);
  text += std::to_string(summary.passed) + " passed, " + std::to_string(summary.failed) + " failed";
  return text + (summary.skipped > 0 ? ", " + std::to_string(summary.skipped) + " skipped\n" : "\n");
}

}  // namespace lilypad::app
