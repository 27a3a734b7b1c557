#include "lilypad/judge/143a.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem digit_square_problem() {
  Problem problem = problem_of<detail::DigitSquareJudge>("143a", "Codeforces Help Vasilisa the Wise 2");
  return problem;
}

}  // namespace lilypad::app
