#include "lilypad/judge/gold.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem gold_problem() {
  Problem problem = problem_of<detail::GoldJudge>("gold", "USACO Gold Lilypad Pond");
  problem.aliases = {"P1606"};
  problem.sibling = {4, "-p bronze"};
  problem.impossible = "unreachable";
  problem.parse_answer = laid_out_as({{Field{"lilypads"}}, {Field{"count", Field::Kind::count}}});
  return problem;
}

}  // namespace lilypad::app
