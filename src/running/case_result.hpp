/// Runs one case through a solver, lilypad's or the user's, and gives the verdict.
#pragma once

#include <string>

#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/process.hpp"
#include "running/program.hpp"
#include "system/system.hpp"

namespace lilypad::app {

struct CaseResult {
  Case test;
  std::string answer;
  Run run;
  Judgement judgement;
};

CaseResult run_case(const Program& program, const RunSettings& settings, const Problem& problem, Case test,
                    std::string answer);

/// lilypad's own solver always ends, so it is not interrupted, and the limit is applied afterwards.
CaseResult run_own_solver(Seconds time_limit, const Problem& problem, Case test, std::string answer);

}  // namespace lilypad::app
