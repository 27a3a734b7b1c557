/// Says what is wrong with an answer file, and what to do about it, for `check` and `test`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosing/assumed_problem.hpp"
#include "judging/answer_file.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

/// Returns the advice for a file that is taken to be meant for the problem as which it was judged.
inline std::string advice_to_mend_answer_file(const Judgement& judgement, bool has_exact_answer) {
  if (!has_exact_answer)
    return "lilypad cannot write so long a count, so correct that file, or remove the case";
  const std::string advice = "remove that file, or write it again with lilypad";
  return judgement.mismatch == Mismatch::cut_to_64_bits
             ? "its count has wrapped at 64 bits, so give test --skip overflow, or else " + advice
             : advice;
}

/// The case's answer is the text of the named file. If that is wrong, this returns a sentence that names the
/// file, says why, and says what to do. `exact` is from `exact_answer`.
inline std::optional<std::string> fault_of_answer_file(const Problem& problem, ProblemChoice choice,
                                                       const Case& test, std::string_view file,
                                                       const std::optional<std::string>& exact) {
  const Judgement judgement = judge_answer_file(problem, test.input, test.answer, exact);
  if (judgement.passed()) return std::nullopt;
  std::string fault = printable(file) + ": the answer file is wrong: " + judgement.reason + "; ";
  const std::vector<std::string> fitting = other_problems_that_fit(problem, test.text, test.answer);
  if (!fitting.empty()) {
    fault += "it is the right answer for " + joined(fitting, " and ");
    if (choice == ProblemChoice::assumed) return fault + ", so " + advice_to_give_option(fitting);
    fault += ", so check -p; if " + problem.name + " is meant, ";
  }
  return fault + advice_to_mend_answer_file(judgement, exact.has_value());
}

}  // namespace lilypad::app
