#include "lilypad/judge/143d.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem knights_problem() {
  Problem problem = problem_of<detail::KnightsJudge>("143d", "Codeforces Help General");
  problem.aliases = {"142b"};
  problem.parse_answer = laid_out_as({{Field{"knights"}}});
  return problem;
}

}  // namespace lilypad::app
