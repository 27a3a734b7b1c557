#include "diagnosing/test_summary.hpp"

#include <string>

#include "diagnosing/report.hpp"
#include "model/judgement.hpp"
#include "running/resource_use.hpp"
#include "text/screen.hpp"

namespace lilypad::app {

void TestSummary::add(const std::string& case_name, const Judgement& judgement) {
  ++(judgement.passed() ? passed : failed);
  if (!judgement.passed()) failures[judgement.verdict].push_back(case_name);
  if (judgement.mismatch == Mismatch::cut_to_64_bits) ++failed_by_overflow;
}

std::string describe(const TestSummary& summary) {
  std::string text = describe(summary.resource_use);
  if (summary.failed > 0 && summary.failed_by_overflow == summary.failed)
    text += wrap_sentence(overflow_sentence(Mismatch::cut_to_64_bits), 0);
  if (summary.problem_to_choose != nullptr)
    text += wrap_sentence("A folder further up names the problem that these cases fit; give -p " +
                              summary.problem_to_choose->name + '.',
                          0);
  if (summary.failed > 0) text += "Failed cases:\n";
  for (const auto& [verdict, names] : summary.failures) text += wrap_names(verdict_words(verdict), names);
  text += std::to_string(summary.passed) + " passed, " + std::to_string(summary.failed) + " failed";
  return text + (summary.skipped > 0 ? ", " + std::to_string(summary.skipped) + " skipped\n" : "\n");
}

}  // namespace lilypad::app
