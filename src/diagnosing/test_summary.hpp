/// The last lines of `test`, which are enough to read a CI log from its end.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "diagnosing/report.hpp"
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
  /// This has advice on -p by the folder that chose a problem. The default problem's has an empty key.
  std::map<std::string, std::string> advice_on_problem = {};
  /// The first few files that stay in doubt have a line with the reason, and the others only their names.
  std::vector<std::string> reasons_for_doubt = {};
  std::vector<std::string> other_doubtful_files = {};

  void add(const std::string& case_name, const Judgement& judgement) {
    ++(judgement.passed() ? passed : failed);
    if (!judgement.passed()) failures[judgement.verdict].push_back(case_name);
    if (judgement.mismatch == Mismatch::cut_to_64_bits) ++failed_by_overflow;
  }
};

inline std::string doubtful_files_text(const TestSummary& summary) {
  if (summary.reasons_for_doubt.empty()) return "";
  std::string text = "These files were not taken for cases, and were not run:\n";
  for (const std::string& reason : summary.reasons_for_doubt) text += wrap_sentence(reason, 2);
  const std::vector<std::string>& others = summary.other_doubtful_files;
  return others.empty() ? text : text + wrap_names(std::to_string(others.size()) + " more", others);
}

/// Returns the files in doubt, the time and memory, any advice, the failed cases by verdict, and
/// "N passed, N failed".
inline std::string summary_text(const TestSummary& summary) {
  std::string text = doubtful_files_text(summary) + resource_use_text(summary.resource_use);
  if (summary.failed > 0 && summary.failed_by_overflow == summary.failed)
    text += wrap_sentence(overflow_sentence(Mismatch::cut_to_64_bits), 0);
  for (const auto& [folder, advice] : summary.advice_on_problem)
    text += wrap_sentence("The problem " + advice + '.', 0);
  if (summary.failed > 0) text += "Failed cases:\n";
  for (const auto& [verdict, names] : summary.failures) text += wrap_names(verdict_words(verdict), names);
  text += std::to_string(summary.passed) + " passed, " + std::to_string(summary.failed) + " failed";
  return text + (summary.skipped > 0 ? ", " + std::to_string(summary.skipped) + " skipped\n" : "\n");
}

}  // namespace lilypad::app
