/// Checks an answer file against lilypad's own answer, so that no program is judged by a wrong one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judging/compare.hpp"
#include "lilypad/support/natural.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

/// Returns nothing if the count is past the solver's limit on digits.
inline std::optional<std::string> exact_answer(const Problem& problem, const Input& input) try {
  return problem.answer(input);
} catch (const CountTooLarge&) {
  return std::nullopt;
}

struct AnswerFile {
  std::string_view name;
  std::string_view text;
};

constexpr const char* advice_on_answer_file = "remove that file, or write it again with lilypad";

/// Judges an answer to an input whose count is past the limit on digits. Only its form and the length of its
/// count can be checked.
inline Judgement judge_without_exact_answer(const Problem& problem, const Input& input,
                                            std::string_view answer) {
  Judgement form = compare(problem, input, answer, answer);
  if (!form.passed() || has_count_past_digit_limit(problem, input, answer)) return form;
  return {Verdict::fail, "expected a count of more than " + std::to_string(max_count_digits) +
                             " digits; found " + form.reason};
}

/// If the file is wrong, this returns a sentence that names it, says why, and says what to do.
inline std::optional<std::string> fault_of_answer_file(const Problem& problem, const Input& input,
                                                       const AnswerFile& file,
                                                       const std::optional<std::string>& exact) {
  const Judgement judgement = exact ? compare(problem, input, file.text, *exact)
                                    : judge_without_exact_answer(problem, input, file.text);
  if (judgement.passed()) return std::nullopt;
  const std::string fault = printable(file.name) + ": the answer file is wrong: " + judgement.reason + "; ";
  if (!exact) return fault + "lilypad cannot write so long a count, so correct that file, or remove the case";
  if (judgement.mismatch != Mismatch::cut_to_64_bits) return fault + advice_on_answer_file;
  return fault + "its count has wrapped at 64 bits, so give test --skip overflow, or else " +
         advice_on_answer_file;
}

}  // namespace lilypad::app
