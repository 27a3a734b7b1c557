/// Judges an output against the right answer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/judgement.hpp"
#include "model/problem.hpp"

namespace lilypad::app {

/// The verdict is FAIL if `answer` is itself at fault.
Judgement compare(const Problem& problem, const Input& input, std::string_view output,
                  std::string_view answer);

/// Whether a well-formed answer has a count that no signed 64-bit integer holds.
bool has_count_past_63_bits(const Problem& problem, const Input& input, std::string_view answer);

/// An integer of any length, modulo 2^64.
std::uint64_t low_bits(std::string_view integer);

/// An answer file is a person's, so unlike an output it is decoded as inputs are.
std::string read_answer_file(const std::string& path);

}  // namespace lilypad::app
