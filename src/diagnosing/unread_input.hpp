/// Looks into a failed run after which standard input was still at its start. Every run that this
/// makes is in a scratch folder.
#pragma once

#include <optional>

#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"

namespace lilypad::app {

/// Returns the files that it reads and writes instead, if a run with them shows that it does.
std::optional<FileNames> find_files_used(const Program& program, const Problem& problem,
                                         const CaseResult& failure);

/// Says whether it reads the case in a way that leaves the offset alone, as by opening /dev/stdin.
bool reads_input_another_way(const Program& program, const Problem& problem, const CaseResult& failure);

}  // namespace lilypad::app
