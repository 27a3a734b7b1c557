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

/// Returns the lines with which `test` starts its report on a case.
std::string report_heading(const std::string& case_name, const Judgement& judgement);

/// Returns the input as indented lines, or nothing if it is too long or too wide.
std::string input_text(const std::string& input);

/// Returns indented lines on the cause, with what is certain before any guess.
std::string findings_text(const Problem& problem, const CaseResult& failure, const Findings& findings);

/// Points to `stress` if the case is a pond that a report has no room to draw, and otherwise returns nothing.
std::string advice_on_large_pond(const Problem& problem, const CaseResult& failure, const Findings& findings);

/// This takes the place of the findings if lilypad's own solver ran, since there is no program to give hints
/// on.
std::string answer_file_text(const CaseResult& failure, const std::string& solution);

/// This is for a program that fails only on counts past 63 bits, in this way.
std::string overflow_sentence(Mismatch mismatch);

}  // namespace lilypad::app
