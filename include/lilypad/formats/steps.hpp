/// Input: `sx sy tx ty`, then the special points. Output: the steps, or -1. No judge has this problem, so the
/// solver's limits are the only ones.
#pragma once

#include <string>
#include <vector>

#include "lilypad/formats/points_format.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

struct StepsInput {
  Point start;
  Point target;
  std::vector<Point> points;
};

struct StepsFormat {
  template <class Reader>
  static StepsInput read(Reader& reader, Limits /*limits*/) {
    const auto coordinate = [&](const char* name) {
      return static_cast<int>(reader.integer(name, coordinates));
    };
    const Point start{coordinate("the start's x"), coordinate("the start's y")};
    const Point target{coordinate("the target's x"), coordinate("the target's y")};
    reader.end_line();
    return {start, target, read_points(reader, max_special_points, coordinates, coordinates)};
  }

  static std::string answer(const StepsInput& input) {
    const StepsAnswer best = solve_steps(input.start, input.target, input.points);
    return std::to_string(best.reachable ? best.steps : -1) + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
