/// Input: `width height`, then the blocks that may be crossed. Output: the metres.
#pragma once

#include <string>
#include <vector>

#include "lilypad/formats/points_format.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

constexpr int judge_metro_side = 1000;
constexpr int judge_metro_points = 100;

struct MetroInput {
  int width;
  int height;
  std::vector<Point> points;
};

struct MetroFormat {
  template <class Reader>
  static MetroInput read(Reader& reader, Limits limits) {
    const bool judge = limits == Limits::judge;
    const Range sides{1, judge ? judge_metro_side : max_coordinate};
    const auto width = static_cast<int>(reader.integer("the blocks from west to east", sides));
    const auto height = static_cast<int>(reader.integer("the blocks from south to north", sides));
    reader.end_line();
    return {width, height,
            read_points(reader, judge ? judge_metro_points : max_special_points, {1, width}, {1, height})};
  }

  static std::string answer(const MetroInput& input) {
    return std::to_string(solve_metro(input.width, input.height, input.points).metres) + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
