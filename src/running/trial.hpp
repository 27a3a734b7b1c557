/// One case put to one solver, ours or the user's.
#pragma once

#include <string>

#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/program.hpp"

namespace lilypad::app {

struct Trial {
  Judgement judgement;
  std::string answer;
  Run run;
};

Trial put_to(const Program& program, const Problem& problem, const Case& test, std::string answer,
             Seconds time_limit);

/// Our solver always ends, so it runs to its end and meets the limit afterwards.
Trial put_to_own_solver(const Problem& problem, const Case& test, std::string answer, Seconds time_limit);

}  // namespace lilypad::app
