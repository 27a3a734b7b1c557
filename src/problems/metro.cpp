#include "lilypad/judge/metro.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem metro_problem() {
  Problem problem = problem_of<detail::MetroJudge>("metro", "Timus Metro");
  problem.aliases = {"1119"};
  problem.sibling = {4, "-p steps"};
  problem.parse_answer = laid_out_as({{Field{"length", Field::Kind::count}}});
  return problem;
}

}  // namespace lilypad::app
