#include "lilypad/puzzles/special_points.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "helpers/ponds.hpp"
#include "oracles/puzzles.hpp"

namespace lilypad::test {
namespace {

std::string points_text(Point target, const std::vector<Point>& points) {
  std::string text = "to " + std::to_string(target.x) + ',' + std::to_string(target.y) + " with";
  for (const Point point : points) text += ' ' + std::to_string(point.x) + ',' + std::to_string(point.y);
  return text;
}

std::vector<Point> moved(std::vector<Point> points, int distance) {
  for (Point& point : points) point = {point.x + distance, point.y + distance};
  return points;
}

void expect_steps(Point target, const std::vector<Point>& points, int offset) {
  SCOPED_TRACE(points_text(target, points));
  const StepsAnswer best = solve_steps({offset, offset}, moved({target}, offset)[0], moved(points, offset));
  ASSERT_TRUE(best.reachable);
  ASSERT_EQ(best.steps, cheapest_way(target, points, 1));
  // The answer's diagonals must be special points, and enough for that many steps.
  const std::vector<Point> taken = moved(best.diagonals, -offset);
  ASSERT_EQ(best.steps, cheapest_way(target, taken, 1));
  ASSERT_EQ(best.steps, target.x + target.y - static_cast<int>(taken.size()));
  for (const Point step : taken) {
    ASSERT_TRUE(std::any_of(points.begin(), points.end(),
                            [&](Point point) { return point.x == step.x && point.y == step.y; }));
  }
}

TEST(Steps, MatchesTheRecurrenceOnEverySmallGrid) {
  for (int set = 0; set < 1 << 12 && !HasFailure(); ++set) {
    std::vector<Point> points;
    for (int cell = 0; cell < 12; ++cell) {
      if ((set >> cell & 1) != 0) points.push_back({cell % 4, cell / 4});
    }
    expect_steps({3, 3}, points, 0);
  }
}

TEST(Steps, MatchesTheRecurrenceAnywhere) {
  Engine engine(4);
  for (int trial = 0; trial < 2000 && !HasFailure(); ++trial) {
    std::vector<Point> points(engine() % 30);
    for (Point& point : points) point = {pick(engine, -2, 12), pick(engine, -2, 12)};
    const Point target{pick(engine, 0, 10), pick(engine, 0, 10)};
    expect_steps(target, points, pick(engine, 2 - max_coordinate, max_coordinate - 12));
  }
}

TEST(Steps, CannotGoBack) {
  EXPECT_FALSE(solve_steps({0, 0}, {-1, 5}, {}).reachable);
  EXPECT_FALSE(solve_steps({0, 0}, {5, -1}, {}).reachable);
}

TEST(Metro, MatchesTheRecurrence) {
  Engine engine(5);
  for (int trial = 0; trial < 2000; ++trial) {
    const Point size{pick(engine, 1, 12), pick(engine, 1, 12)};
    std::vector<Point> blocks(engine() % 30);
    for (Point& block : blocks) block = {pick(engine, 1, size.x), pick(engine, 1, size.y)};
    ASSERT_EQ(solve_metro(size.x, size.y, blocks).metres,
              std::lround(100 * cheapest_way(size, moved(blocks, -1), std::sqrt(2.0))))
        << points_text(size, blocks);
  }
}

TEST(Metro, RoundsExactlyAtEveryLength) {
  for (std::int64_t count = 1; count <= max_special_points; ++count) {
    const std::int64_t twice = 2 * detail::diagonal_metres(count);
    ASSERT_TRUE((twice - 1) * (twice - 1) < 80000 * count * count &&
                80000 * count * count < (twice + 1) * (twice + 1))
        << count;
  }
  std::vector<Point> blocks;
  for (int block = 1; block <= 58854; ++block) blocks.push_back({block, block});
  EXPECT_EQ(solve_metro(max_coordinate, max_coordinate, blocks).metres,
            199996552412);  // A double says ...413.
}

TEST(SpecialPoints, RejectValuesPastTheLimits) {
  EXPECT_THROW(solve_steps({-max_coordinate - 1, 0}, {0, 0}, {}), std::invalid_argument);
  EXPECT_THROW(solve_steps({0, 0}, {0, 0}, {{0, max_coordinate + 1}}), std::invalid_argument);
  EXPECT_THROW(solve_steps({0, 0}, {0, 0}, std::vector<Point>(max_special_points + 1)),
               std::invalid_argument);
  EXPECT_THROW(solve_metro(0, 1, {}), std::invalid_argument);
  EXPECT_THROW(solve_metro(2, 3, {{3, 2}}), std::invalid_argument);
}

}  // namespace
}  // namespace lilypad::test
