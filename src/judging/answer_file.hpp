/// Checks an answer file against lilypad's own answer, so that no program is judged by a wrong one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judging/compare.hpp"
#include "lilypad/support/natural.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"

namespace lilypad::app {

/// Returns nothing if the count is past the solver's limit on digits.
inline std::optional<std::string> exact_answer(const Problem& problem, const Input& input) try {
  return problem.answer(input);
} catch (const CountTooLarge&) {
  return std::nullopt;
}

constexpr ValueLabels answer_file_labels{"lilypad gets", "the file has"};

/// Judges an answer file's text as an output, against `exact_answer`. Without that, only the text's form and
/// the length of its count can be checked.
inline Judgement judge_answer_file(const Problem& problem, const Input& input, std::string_view text,
                                   const std::optional<std::string>& exact) {
  Judgement judgement = compare(problem, input, text, exact ? *exact : text, answer_file_labels);
  if (exact || !judgement.passed() || has_count_past_digit_limit(problem, input, text)) return judgement;
  return {Verdict::fail, "expected a count of more than " + std::to_string(max_count_digits) + " digits; " +
                             answer_file_labels.output + ' ' + judgement.reason};
}

}  // namespace lilypad::app
