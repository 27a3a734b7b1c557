#include "lilypad/judge/gold.hpp"

#include "explaining/pond_view.hpp"
#include "generating/pond_shapes.hpp"
#include "generating/sketch.hpp"
#include "io/wording.hpp"
#include "lilypad/pond/routes.hpp"
#include "problems/table.hpp"

namespace lilypad::app {
namespace {

PondView gold_view(const Pond& pond, Medium /*medium*/) {
  const GoldAnswer best = solve_gold(pond);
  if (!best.reachable) return unreachable_view(pond, {1, 2}, detail::Footing::lilypads_and_water);
  return {pond,
          counted(best.added_lilypads, "added lilypad") + ", " + counted(best.placements.to_string(), "way") +
              " to place them.",
          silver_route(pond),
          {}};
}

std::vector<Shape> gold_shapes() {
  return knight_pond_shapes({{"diamonds", "water cells that are joined in two ways",
                              [](Dice& dice) { return diamond_chain(dice).text(); }, 3},
                             {"twins", "several such joins on the best route", twin_joins, 3},
                             {"large-count", "a count past 32 bits, but within 63", gold_past_32_bits, 3},
                             {"top-count", "a count of 63 bits, the most that is legal", gold_of_63_bits, 3}},
                            detail::keeps_gold_promise);
}

}  // namespace

Problem gold_problem() {
  Problem problem = problem_of<detail::GoldJudge>("gold", "USACO Gold Lilypad Pond");
  problem.limits = {"BZOJ", Seconds(5), 64};
  problem.aliases = {"P1606"};
  problem.sibling = {4, "-p bronze"};
  problem.impossible = "unreachable";
  problem.parse_answer = laid_out_as({{Field{"lilypads"}}, {Field{"count", Field::Kind::ways}}});
  show_as_pond(problem, gold_view);
  problem.shapes = gold_shapes;
  problem.dull_answer = "0\n1\n";
  problem.size = {"rows x columns", max_gold_side};
  problem.simplify = [](const Case& test) { return simpler_ponds(test.as<Pond>(), {}); };
  return problem;
}

}  // namespace lilypad::app
