/// Judges an output against the right answer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "files/files.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"

namespace lilypad::app {

/// In the reason for a verdict, these words come before the answer's value and before the output's.
struct ValueLabels {
  const char* answer = "expected";
  const char* output = "found";
};

/// The verdict is FAIL if `answer` is itself at fault.
Judgement compare(const Problem& problem, const Input& input, std::string_view output,
                  std::string_view answer, ValueLabels labels = {});

/// Says whether a well-formed answer has a count that no signed 64-bit integer holds.
bool has_count_past_63_bits(const Problem& problem, const Input& input, std::string_view answer);

/// Says whether a well-formed answer has a count of more than `max_count_digits` digits.
bool has_count_past_digit_limit(const Problem& problem, const Input& input, std::string_view answer);

/// Returns an integer of any length, modulo 2^64.
std::uint64_t low_bits(std::string_view integer);

/// A person may have edited an answer file, so it is decoded as inputs are. A program's output is not.
std::string read_answer(Source source);

}  // namespace lilypad::app
