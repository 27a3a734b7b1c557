/// Checks an answer file against lilypad's own answer, so that no program is judged by a wrong one.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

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

/// Throws if `answer`, the file's text, is wrong. Without an exact answer, only its form can be checked.
inline void check_answer_file(const Problem& problem, const Input& input, const std::string& answer,
                              const std::optional<std::string>& exact) {
  const Judgement judgement = compare(problem, input, answer, exact.value_or(answer));
  if (judgement.passed()) return;
  const std::string wrapped =
      "; its count has wrapped at 64 bits, so write it again with lilypad, or give test --skip overflow";
  throw std::runtime_error((exact ? "the answer file is wrong: " : "") + judgement.reason +
                           (judgement.mismatch == Mismatch::cut_to_64_bits ? wrapped : ""));
}

}  // namespace lilypad::app
