#include "lilypad/judge/143e.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem packing_problem() {
  Problem problem = problem_of<detail::PackingJudge>("143e", "Codeforces Help Caretaker");
  problem.aliases = {"142c"};
  return problem;
}

}  // namespace lilypad::app
