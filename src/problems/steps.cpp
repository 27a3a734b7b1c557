#include "lilypad/judge/steps.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem steps_problem() {
  Problem problem = problem_of<detail::StepsJudge>("steps", "Fewest steps with special points");
  problem.sibling = {2, "-p metro"};
  problem.impossible = "unreachable";
  problem.parse_answer = laid_out_as({{Field{"number of steps", Field::Kind::count}}});
  return problem;
}

}  // namespace lilypad::app
