#include "lilypad/judge/143c.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem hay_barn_problem() {
  Problem problem = problem_of<detail::HayBarnJudge>("143c", "Codeforces Help Farmer");
  problem.aliases = {"142a"};
  problem.parse_answer =
      laid_out_as({{Field{"minimum", Field::Kind::count}, Field{"maximum", Field::Kind::count}}});
  return problem;
}

}  // namespace lilypad::app
