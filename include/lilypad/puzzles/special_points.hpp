/// Shortest ways across a grid, going right or up, where special points allow a diagonal step.
///
/// Each diagonal saves the same, so the best way takes the most: the longest chain of special points that
/// rises strictly in x and y. Sorted by x, with ties by falling y, at most one point of a column fits in a
/// rising run of y, so that chain is a longest increasing subsequence.
///
/// Time O(K log K), memory O(K), for K points.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "lilypad/support/range.hpp"

namespace lilypad {

struct Point {
  int x;
  int y;
};

constexpr int max_coordinate = 1000000000;
constexpr int max_special_points = 1000000;

/// Every field is zero or empty if the target is left of or below the start.
struct StepsAnswer {
  bool reachable = false;
  std::int64_t steps = 0;
  std::vector<Point> diagonals;  // One best way steps diagonally from these points, in order.
};

struct MetroAnswer {
  std::int64_t metres = 0;
  std::vector<Point> diagonals;  // One best way crosses these blocks, in order.
};

namespace detail {

constexpr Range coordinates{-max_coordinate, max_coordinate};

inline std::vector<Point> longest_chain(std::vector<Point> points) {
  std::sort(points.begin(), points.end(),
            [](Point left, Point right) { return left.x != right.x ? left.x < right.x : left.y > right.y; });
  std::vector<int> lowest_ends;  // Entry i is the least y at which a chain of i + 1 points ends.
  std::vector<std::size_t> places;
  places.reserve(points.size());
  for (const Point point : points) {
    const auto end = std::lower_bound(lowest_ends.begin(), lowest_ends.end(), point.y);
    places.push_back(static_cast<std::size_t>(end - lowest_ends.begin()));
    if (end == lowest_ends.end()) {
      lowest_ends.push_back(point.y);
    } else {
      *end = point.y;
    }
  }
  // The point before one at place i in the chain is the latest earlier point that had place i - 1.
  std::vector<Point> chain(lowest_ends.size());
  for (std::size_t missing = chain.size(), index = points.size(); missing > 0;) {
    if (places[--index] == missing - 1) chain[--missing] = points[index];
  }
  return chain;
}

inline void require_points(const std::vector<Point>& points, Range across, Range up) {
  require_within("the number of points", static_cast<std::int64_t>(points.size()), {0, max_special_points});
  for (const Point point : points) {
    require_within("x", point.x, across);
    require_within("y", point.y, up);
  }
}

/// Returns 100 sqrt(2) x count, rounded exactly. For any x, the nearest integer is (floor(2 x) + 1) / 2,
/// rounded down.
inline std::int64_t diagonal_metres(std::int64_t count) {
  const std::int64_t square = 80000 * count * count;  // This is at most 8 x 10^16.
  auto twice = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square))) + 1;
  while (twice * twice > square) --twice;
  return (twice + 1) / 2;
}

}  // namespace detail

/// Points may repeat or lie anywhere. Throws std::invalid_argument if a coordinate's magnitude is past
/// `max_coordinate`, or there are more than `max_special_points` points.
inline StepsAnswer solve_steps(Point start, Point target, std::vector<Point> special) {
  detail::require_points({start, target}, detail::coordinates, detail::coordinates);
  detail::require_points(special, detail::coordinates, detail::coordinates);
  if (target.x < start.x || target.y < start.y) return {};
  const auto useless = [&](Point point) {
    return point.x < start.x || point.y < start.y || point.x >= target.x || point.y >= target.y;
  };
  special.erase(std::remove_if(special.begin(), special.end(), useless), special.end());
  std::vector<Point> chain = detail::longest_chain(std::move(special));
  const std::int64_t straight = std::int64_t{target.x} - start.x + target.y - start.y;
  return {true, straight - static_cast<std::int64_t>(chain.size()), std::move(chain)};
}

/// Blocks are 100 m square and counted from one. Throws std::invalid_argument for a block outside the grid,
/// or past `max_coordinate` or `max_special_points`.
inline MetroAnswer solve_metro(int width, int height, std::vector<Point> crossable) {
  for (const int side : {width, height}) detail::require_within("a side", side, {1, max_coordinate});
  detail::require_points(crossable, {1, width}, {1, height});
  std::vector<Point> chain = detail::longest_chain(std::move(crossable));
  const auto crossed = static_cast<std::int64_t>(chain.size());
  return {100 * (std::int64_t{width} + height - 2 * crossed) + detail::diagonal_metres(crossed),
          std::move(chain)};
}

}  // namespace lilypad
