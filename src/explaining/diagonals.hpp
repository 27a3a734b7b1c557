#pragma once

#include <string>
#include <vector>

#include "lilypad/puzzles/special_points.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

/// Returns the heading and the points, or nothing if there are no points.
inline std::string diagonals_text(const std::string& heading, const std::vector<Point>& diagonals) {
  std::vector<std::string> pairs;
  pairs.reserve(diagonals.size());
  for (const Point point : diagonals) pairs.push_back(pair_text(point.x, point.y));
  return pairs.empty() ? "" : '\n' + heading + '\n' + wrap_words(pairs);
}

}  // namespace lilypad::app
