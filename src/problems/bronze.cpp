/// Input: `rows columns M1 M2`, then the pond. Output: the jumps, or -1.
#include "lilypad/pond/bronze.hpp"

#include <cstdint>
#include <string>
#include <vector>

#include "explaining/pond_view.hpp"
#include "generating/pond_grid.hpp"
#include "generating/pond_shapes.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/routes.hpp"
#include "lilypad/support/range.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "reading/grid_format.hpp"
#include "reading/pond_format.hpp"
#include "system/units.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

struct BronzeFormat {
  template <class Reader>
  static BronzeInput read(Reader& reader) {
    const GridSize size = read_grid_size(reader, judge_pond_side, max_pond_side);
    const detail::Range lengths{1, Reader::has_judge_limits ? judge_pond_side : max_pond_side};
    const auto one = static_cast<int>(reader.integer("the jump length M1", lengths));
    const auto other = static_cast<int>(reader.integer("the jump length M2", lengths));
    if (Reader::has_judge_limits && one == other) reader.reject("a jump length M2 other than M1");
    BronzeInput input{read_pond_cells(reader, size), {one, other}};
    if (Reader::has_judge_limits && !solve_bronze(input.pond, input.jump).reachable) {
      reader.fail("expected a route to the target, which the statement promises, found none");
    }
    return input;
  }

  static std::string answer(const BronzeInput& input) {
    const BronzeAnswer best = solve_bronze(input.pond, input.jump);
    return std::to_string(best.reachable ? best.jumps : -1) + '\n';
  }
};

PondView bronze_view(const BronzeInput& input) {
  const std::vector<Position> route = bronze_route(input.pond, input.jump);
  if (route.empty()) return unreachable_view(input.pond, input.jump, detail::AllowedCells::lilypads);
  return {input.pond,
          counted(static_cast<std::int64_t>(route.size()) - 1, "jump") + " of " +
              std::to_string(input.jump.one()) + " by " + std::to_string(input.jump.other()) + '.',
          route,
          {}};
}

std::vector<Simplification> simplify_bronze(const Case& test) {
  const auto& input = test.as<BronzeInput>();
  return simpler_ponds(input.pond, input.jump);
}

}  // namespace

Problem bronze_problem() {
  Problem problem = problem_of<BronzeFormat>("bronze", "USACO Bronze Lilypad Pond", bronze_pond_shapes,
                                             simplify_bronze, fixed_layout({{Field{"jumps"}}}));
  problem.limits = {"Baekjoon", Seconds(1), 128};
  problem.aliases = {"bronlily", "P2385"};
  add_pond_parts(problem, bronze_view, max_pond_side);
  problem.shapes_by_strength = {"longest", "maze", "full", "edges", "open", "ties", "long-jumps", "random"};
  return problem;
}

}  // namespace lilypad::app
