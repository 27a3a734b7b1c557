/// Input: `width height`, then the blocks that may be crossed. Output: the metres.
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explaining/diagonals.hpp"
#include "generating/numbers.hpp"
#include "generating/trips.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "lilypad/support/range.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "reading/points_format.hpp"
#include "system/units.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

/// The trip starts at (1, 1), so a block's numbers are those of its south-west corner.
MetroAnswer best_way(const Trip& trip) {
  return solve_metro(trip.target.x - 1, trip.target.y - 1, trip.points);
}

struct MetroFormat {
  template <class Reader>
  static Trip read(Reader& reader) {
    const detail::Range sides{1, Reader::has_judge_limits ? judge_metro_side : max_coordinate};
    const auto width = static_cast<int>(reader.integer("the blocks from west to east", sides));
    const auto height = static_cast<int>(reader.integer("the blocks from south to north", sides));
    reader.end_line();
    return {{1, 1},
            {width + 1, height + 1},
            read_points(reader, Reader::has_judge_limits ? judge_metro_points : max_special_points,
                        {1, width}, {1, height})};
  }

  static std::string answer(const Trip& trip) { return std::to_string(best_way(trip).metres) + '\n'; }
};

std::string explain_metro(const Trip& trip) {
  const MetroAnswer best = best_way(trip);
  const auto crossed = static_cast<std::int64_t>(best.diagonals.size());
  const std::int64_t sides = std::int64_t{trip.target.x} + trip.target.y - 2 * (1 + crossed);
  return std::to_string(best.metres) + " metres: along " + counted(sides, "side") + " and across " +
         counted(crossed, "block") + ".\n" +
         diagonals_text("The blocks crossed, as (east, north):", best.diagonals);
}

std::string metro_text(const Trip& trip) {
  return line_of({trip.target.x - trip.start.x, trip.target.y - trip.start.y}) +
         points_text(trip.points, {1 - trip.start.x, 1 - trip.start.y});
}

std::vector<Shape> metro_shapes() {
  std::vector<Shape> all = trip_shapes([](Random&, const Trip& trip) { return metro_text(trip); });
  all.push_back({"rounding", "a length as near to a half metre as can be",
                 [](Random& random) { return metro_text(nearly_half_trip(random)); }, 40});
  return all;
}

std::vector<Simplification> simplify_metro(const Case& test) {
  return simpler_trips(test.as<Trip>(), metro_text);
}

std::string repeated_block(const Trip& trip) {
  const std::optional<Point> block = first_repeated_point(trip);
  if (!block) return "";
  return "The block " + pair_text(block->x, block->y) +
         " is repeated; Timus's statement does not say whether its tests do that.";
}

}  // namespace

Problem metro_problem() {
  Problem problem = problem_of<MetroFormat>("metro", "Timus Metro", metro_shapes, simplify_metro,
                                            fixed_layout({{Field{"length", Field::Kind::count}}}));
  problem.limits = {"Timus", Seconds(0.5), 64};
  problem.aliases = {"1119"};
  problem.explain = on_input(explain_metro);
  problem.magnitude = on_input(trip_magnitude);
  problem.caveat = on_input(repeated_block);
  problem.size = {"blocks east x blocks north", max_coordinate};
  problem.shapes_by_strength = {"largest", "rounding", "no-chain", "aligned", "chain",
                                "decoy",   "diagonal", "crowded",  "random",  "thin"};
  return problem;
}

}  // namespace lilypad::app
