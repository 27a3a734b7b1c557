#include "lilypad/judge/143a.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem digit_square_problem() {
  Problem problem = problem_of<detail::DigitSquareJudge>("143a", "Codeforces Help Vasilisa the Wise 2");
  problem.impossible = "no such square";
  problem.parse_answer =
      laid_out_as({{Field{"top left"}, Field{"top right"}}, {Field{"bottom left"}, Field{"bottom right"}}});
  return problem;
}

}  // namespace lilypad::app
