#include "lilypad/judge/metro.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem metro_problem() {
  Problem problem = problem_of<detail::MetroJudge>("metro", "Timus Metro");
  problem.aliases = {"1119"};
  problem.sibling = {4, "-p steps"};
  return problem;
}

}  // namespace lilypad::app
