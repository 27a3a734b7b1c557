#include "running/test_summary.hpp"

#include <cstddef>
#include <string>

#include "model/judgement.hpp"
#include "running/hints.hpp"
#include "system/system.hpp"
#include "text/screen.hpp"

namespace lilypad::app {

void TestSummary::add(const std::string& case_name, const Judgement& judgement) {
  if (judgement.passed()) {
    ++passed_;
    return;
  }
  ++failed_;
  failures_[judgement.verdict].push_back(case_name);
  if (judgement.mismatch == Mismatch::needs_over_64_bits) ++failed_by_overflow_;
}

std::string TestSummary::text() const {
  std::string text = resource_use.summary();
  if (failed_ > 0 && failed_by_overflow_ == failed_) text += wrap_sentence(overflow_hint(true), 0);
  if (failed_ > 0) text += "Failed cases:\n";
  for (const auto& [verdict, names] : failures_) {
    constexpr std::size_t most_names = 8;
    Arguments words{verdict_words(verdict) + ':'};
    for (std::size_t index = 0; index < names.size() && index < most_names; ++index)
      words.push_back(names[index] + (index + 1 < names.size() ? "," : ""));
    if (names.size() > most_names)
      words.push_back("and " + std::to_string(names.size() - most_names) + " more");
    text += wrap_words(words);
  }
  text += std::to_string(passed_) + " passed, " + std::to_string(failed_) + " failed";
  return text + (skipped_ > 0 ? ", " + std::to_string(skipped_) + " skipped\n" : "\n");
}

}  // namespace lilypad::app
