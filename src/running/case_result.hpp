/// Runs one case through a solver, lilypad's or the user's, and gives the verdict.
#pragma once

#include <string>

#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/program.hpp"
#include "system/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {

struct CaseResult {
  Case test;
  std::string answer;
  Run run;
  Judgement judgement;
};

/// Gives the verdict on `result.run`. A limit that was passed comes before a crash, which it may have caused.
Judgement judge_run(const CaseResult& result, const RunSettings& settings, const Problem& problem);

/// Says whether two failures are of one kind: they have the same verdict, and the same crash or exit status,
/// or the same value is wrong in the same way.
bool have_same_symptom(const CaseResult& one, const CaseResult& other);

CaseResult run_case(const Program& program, const RunSettings& settings, const Problem& problem, Case test,
                    std::string answer);

/// lilypad's own solver always ends, so it is not interrupted, and the limit is applied afterwards.
CaseResult run_own_solver(Seconds time_limit, const Problem& problem, Case test, std::string answer);

}  // namespace lilypad::app
