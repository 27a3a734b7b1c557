#include "lilypad/formats/bronze.hpp"

#include <cstdint>
#include <string>
#include <vector>

#include "explaining/pond_view.hpp"
#include "generating/pond_grid.hpp"
#include "generating/pond_shapes.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/routes.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "system/system.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

PondView bronze_view(const detail::BronzeInput& input) {
  const std::vector<Position> route = bronze_route(input.pond, input.jump);
  if (route.empty()) return unreachable_view(input.pond, input.jump, detail::AllowedCells::lilypads);
  return {input.pond,
          counted(static_cast<std::int64_t>(route.size()) - 1, "jump") + " of " +
              std::to_string(input.jump.one()) + " by " + std::to_string(input.jump.other()) + '.',
          route,
          {}};
}

std::vector<Simplification> simplify_bronze(const Case& test) {
  const auto& input = test.as<detail::BronzeInput>();
  return simpler_ponds(input.pond, input.jump);
}

}  // namespace

Problem bronze_problem() {
  Problem problem =
      problem_of<detail::BronzeFormat>("bronze", "USACO Bronze Lilypad Pond", bronze_pond_shapes,
                                       simplify_bronze, fixed_layout({{Field{"jumps"}}}));
  problem.limits = {"Baekjoon", Seconds(1), 128};
  problem.aliases = {"bronlily", "P2385"};
  problem.similar_problem = {2, "-p silver or -p gold"};
  describe_as_pond(problem, bronze_view, max_pond_side);
  return problem;
}

}  // namespace lilypad::app
