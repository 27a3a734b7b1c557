/// Judges an output against the right answer.
#pragma once

#include <string>
#include <string_view>

#include "judging/judgement.hpp"
#include "problems/problem.hpp"

namespace lilypad::app {

/// The verdict is FAIL if `answer` is itself at fault.
Judgement compare(const Problem& problem, const Input& input, std::string_view output,
                  std::string_view answer);

/// An answer file is a person's, so unlike an output it is decoded as inputs are.
std::string read_answer_file(const std::string& path);

}  // namespace lilypad::app
