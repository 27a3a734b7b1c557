/// Runs cases on a program's checked build, and decides what that proves.
#pragma once

#include <string>

#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"

namespace lilypad::app {

/// Builds the checked executable if that has not been tried yet.
bool has_checked_build(const Program& program);

/// Runs two cases at once, which halves the wait. Returns true if both get the right answer and show no
/// fault.
bool both_pass_checks(const Program& program, const Problem& problem, const PlannedCase& one,
                      const PlannedCase& other);

/// The result fails only for a fault that repeats: a failed check, or an unset variable that changes the
/// outcome. Arithmetic that wraps around, and the checked build's time and memory, never fail it.
CaseResult run_checked_case(const Program& program, const Problem& problem, Case test, std::string answer);

/// Returns indented lines on what the checked build finds in a failed case, if it could be the cause.
std::string checked_build_findings(const Program& program, const Problem& problem, const CaseResult& failure);

}  // namespace lilypad::app
