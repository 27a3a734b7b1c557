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

/// If the file is wrong, this returns a sentence that names it, says why, and says what to do. Without an
/// exact answer, only its form can be checked.
inline std::optional<std::string> fault_of_answer_file(const Problem& problem, const Input& input,
                                                       const AnswerFile& file,
                                                       const std::optional<std::string>& exact) {
  const Judgement judgement = compare(problem, input, file.text, exact ? *exact : file.text);
  if (judgement.passed()) return std::nullopt;
  const bool has_wrapped = judgement.mismatch == Mismatch::cut_to_64_bits;
  return printable(file.name) + ": the answer file is wrong: " + judgement.reason +
         (has_wrapped ? "; its count has wrapped at 64 bits, so give test --skip overflow, or else " : "; ") +
         advice_on_answer_file;
}

}  // namespace lilypad::app
