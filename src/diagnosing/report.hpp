/// Puts a failure and its findings into words, for `test` and `stress`. Nothing here runs a program.
#pragma once

#include <cstddef>
#include <string>

#include "diagnosing/findings.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "reading/pond_format.hpp"
#include "running/case_result.hpp"

namespace lilypad::app {

/// A report shows an input of this many lines, which any legal pond fits, and a solution of twice as many.
constexpr std::size_t most_lines_shown = judge_pond_side + 1;

/// Returns the indented line that gives the verdict and its reason.
std::string verdict_line(const Problem& problem, const Judgement& judgement);

/// Returns the input as indented lines, or nothing if it is too long or too wide.
std::string input_text(const std::string& input);

/// Returns indented lines on the cause, with what is certain before any guess.
std::string findings_text(const Problem& problem, const CaseResult& failure, const Findings& findings);

/// This is for a program that fails only on counts past 63 bits, in this way.
std::string overflow_sentence(Mismatch mismatch);

}  // namespace lilypad::app
