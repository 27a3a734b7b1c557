/// All the hints of a failure's report. Each appears only on evidence, since a wrong hint is worse than none.
#pragma once

#include <string>

#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "system/system.hpp"

namespace lilypad::app {

/// If the program's own text names its files, and a run with those files shows that it uses them, this
/// returns a hint with the exact option. Otherwise it returns an empty string.
std::string named_files_hint(const Program& program, const Problem& problem, const CaseResult& failure);

/// Returns a hint for a program whose text cannot be read, if it exited normally and wrote nothing at all.
std::string silent_program_hint(const Program& program, const CaseResult& failure);

/// Returns the hints that the result is evidence for by itself.
Arguments hints_from_result(const ProgramOptions& options, const Problem& problem, const CaseResult& failure);

/// Returns a hint if the text is an input of another problem, for which the output is right.
std::string other_problem_hint(const Problem& problem, const std::string& text, const std::string& output);

/// Returns the hint for a program that fails only on counts past 63 bits. `wraps_around` says that its output
/// is the right count modulo 2^64.
std::string overflow_hint(bool wraps_around);

}  // namespace lilypad::app
