/// One case put to one solver, ours or the user's.
#pragma once

#include <string>
#include <vector>

#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "system/system.hpp"

namespace lilypad::app {

struct Contestant {
  std::vector<std::string> command;  // Empty for our own solver.
  Seconds time_limit{2};
};

struct Trial {
  Judgement judgement;
  std::string answer;
  Run run;
};

Trial put_to(const Contestant& contestant, const Problem& problem, const Case& test, std::string answer);

/// The right answer, the output and any errors, each cut short and indented under a heading.
std::string side_by_side(const Trial& trial);

}  // namespace lilypad::app
