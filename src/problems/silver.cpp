#include "lilypad/judge/silver.hpp"

#include "problems/table.hpp"

namespace lilypad::app {

Problem silver_problem() {
  Problem problem = problem_of<detail::SilverJudge>("silver", "USACO Silver Lilypad Pond");
  problem.aliases = {"silvlily", "P2411"};
  problem.sibling = {4, "-p bronze"};
  problem.impossible = "unreachable";
  problem.parse_answer =
      laid_out_as({{Field{"lilypads"}}, {Field{"jumps"}}, {Field{"count", Field::Kind::count}}});
  return problem;
}

}  // namespace lilypad::app
