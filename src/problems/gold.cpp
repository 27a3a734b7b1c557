/// Input: `rows columns`, then the pond. Output: lilypads and placements, a line each, or -1.
#include "lilypad/pond/gold.hpp"

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "explaining/pond_view.hpp"
#include "explaining/ways.hpp"
#include "generating/pond_grid.hpp"
#include "generating/pond_shapes.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/routes.hpp"
#include "lilypad/support/natural.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "reading/pond_format.hpp"
#include "system/units.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

/// The statement promises that the count fits a signed 64-bit integer.
bool keeps_gold_promise(const Pond& pond) {
  return solve_gold(pond).placements <= Natural(std::numeric_limits<std::int64_t>::max());
}

struct GoldFormat {
  template <class Reader>
  static Pond read(Reader& reader) {
    Pond pond = read_pond_cells(reader, read_grid_size(reader, judge_pond_side, max_gold_side));
    if (Reader::has_judge_limits && !keeps_gold_promise(pond)) {
      reader.fail("expected a count that fits a signed 64-bit integer, as the statement promises, found " +
                  solve_gold(pond).placements.to_string());
    }
    return pond;
  }

  static std::string answer(const Pond& pond) {
    const GoldAnswer best = solve_gold(pond);
    if (!best.reachable) return "-1\n";
    return std::to_string(best.added_lilypads) + '\n' + best.placements.to_string() + '\n';
  }
};

PondView gold_view(const Pond& pond) {
  const GoldAnswer best = solve_gold(pond);
  if (!best.reachable) return unreachable_view(pond, {1, 2}, detail::AllowedCells::lilypads_and_water);
  return {pond,
          counted(best.added_lilypads, "added lilypad") + ", " + counted(best.placements.to_string(), "way") +
              " to place them.",
          silver_route(pond),
          {},
          {},
          can_list_ways(pond, best.placements) ? all_gold_sets(pond) : std::vector<Way>()};
}

std::vector<Shape> gold_shapes() {
  return knight_pond_shapes({{"diamonds", "water cells that are joined in two ways",
                              [](Random& random) { return diamond_chain(random).text(); }, 3},
                             {"twins", "several such joins on the best route", twins_pond, 3},
                             {"large-count", "a count past 32 bits, but within 63", gold_past_32_bits, 3},
                             {"top-count", "a count of 63 bits, the most that is legal", gold_of_63_bits, 3}},
                            keeps_gold_promise);
}

}  // namespace

Problem gold_problem() {
  Problem problem =
      problem_of<GoldFormat>("gold", "USACO Gold Lilypad Pond", gold_shapes, simpler_knight_ponds,
                             fixed_layout({{Field{"lilypads"}}, {Field{"count", Field::Kind::ways}}}));
  problem.limits = {"BZOJ", Seconds(5), 64};
  problem.aliases = {"P1606"};
  add_pond_parts(problem, gold_view, max_gold_side);
  problem.trivial_answer = "0\n1\n";
  problem.shapes_by_strength = {"lattice",     "cut",    "longest",   "twins",       "edges",
                                "queue",       "full",   "top-count", "large-count", "loops",
                                "shortcut",    "maze",   "ties",      "diamonds",    "random",
                                "unreachable", "detour", "open",      "line",        "smallest"};
  return problem;
}

}  // namespace lilypad::app
