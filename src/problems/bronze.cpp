#include "lilypad/judge/bronze.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem bronze_problem() {
  Problem problem = problem_of<detail::BronzeJudge>("bronze", "USACO Bronze Lilypad Pond");
  problem.aliases = {"bronlily", "P2385"};
  problem.sibling = {2, "-p silver or -p gold"};
  problem.impossible = "unreachable";
  problem.parse_answer = laid_out_as({{Field{"jumps"}}});
  return problem;
}

}  // namespace lilypad::app
