/// A list of points as text: their number, then `x y` on a line for each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lilypad/puzzles/special_points.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad::app {

template <class Reader>
std::vector<Point> read_points(Reader& reader, std::int64_t most, detail::Range across, detail::Range up) {
  std::vector<Point> points(static_cast<std::size_t>(reader.integer("the number of points", {0, most})));
  reader.end_line();
  for (Point& point : points) {
    point.x = static_cast<int>(reader.integer("a point's x", across));
    point.y = static_cast<int>(reader.integer("a point's y", up));
    reader.end_line();
  }
  return points;
}

}  // namespace lilypad::app
