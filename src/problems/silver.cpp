#include "lilypad/judge/silver.hpp"

#include "explaining/pond_view.hpp"
#include "generating/pond_shapes.hpp"
#include "generating/sketch.hpp"
#include "io/wording.hpp"
#include "lilypad/pond/routes.hpp"
#include "problems/table.hpp"

namespace lilypad::app {
namespace {

PondView silver_view(const Pond& pond, Medium medium) {
  const detail::SilverSearch search(pond);
  const SilverAnswer best = detail::silver_answer(search, pond.target(), max_count_digits);
  if (!best.reachable) return unreachable_view(pond, {1, 2}, detail::Footing::lilypads_and_water);
  return {pond,
          counted(best.added_lilypads, "added lilypad") + ", " + counted(best.jumps, "jump") + ", " +
              counted(best.routes.to_string(), "such route") + '.',
          detail::route_of(pond, search),
          medium == Medium::picture ? detail::cells_on_silver_routes(pond, search) : std::vector<bool>()};
}

std::vector<Shape> silver_shapes() {
  std::vector<Shape> all = knight_pond_shapes(
      {{"large-count", "a count past 32 bits, but within 63", silver_past_32_bits, 6},
       {"top-count", "a count of 63 bits, the most that a signed word holds", silver_of_63_bits, 4}},
      [](const Pond& pond) { return !is_past_63_bits(solve_silver(pond).routes.to_string()); });
  all.push_back({"overflow", "a count past 64 bits", silver_past_64_bits, 2, 0,
                 "This pond is legal, but judges are known to accept 64-bit counts, so it need not\n"
                 "be why yours is rejected. To leave such ponds out, use --skip overflow.\n"});
  return all;
}

}  // namespace

Problem silver_problem() {
  Problem problem = problem_of<detail::SilverJudge>("silver", "USACO Silver Lilypad Pond");
  problem.aliases = {"silvlily", "P2411"};
  problem.sibling = {4, "-p bronze"};
  problem.impossible = "unreachable";
  problem.parse_answer =
      laid_out_as({{Field{"lilypads"}}, {Field{"jumps"}}, {Field{"count", Field::Kind::count}}});
  show_as_pond(problem, silver_view);
  problem.shapes = silver_shapes;
  problem.size = {"rows x columns", max_pond_side};
  problem.simplify = [](const Case& test) { return simpler_ponds(test.as<Pond>(), {}); };
  return problem;
}

}  // namespace lilypad::app
