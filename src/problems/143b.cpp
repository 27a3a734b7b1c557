#include "lilypad/judge/143b.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem money_problem() {
  Problem problem = problem_of<detail::MoneyJudge>("143b", "Codeforces Help Kingdom of Far Far Away 2");
  problem.parse_answer = laid_out_as({{Field{"amount", Field::Kind::word}}});
  return problem;
}

}  // namespace lilypad::app
