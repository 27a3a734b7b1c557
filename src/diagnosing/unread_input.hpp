/// Looks into a failed run after which standard input was still at its start.
#pragma once

#include <optional>

#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"

namespace lilypad::app {

struct UnreadInput {
  /// This is false if the program reads in a way that leaves the offset alone, as by opening /dev/stdin.
  bool is_confirmed;
  std::optional<FileNames> files = {};  // A run with these files showed that it uses them.
};

/// Every run that this makes is in a scratch folder.
UnreadInput look_into_unread_input(const Program& program, const Problem& problem, const CaseResult& failure);

}  // namespace lilypad::app
