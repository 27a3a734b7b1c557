#include "generating/trips.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "generating/numbers.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"

namespace lilypad::app {
namespace {

/// Returns the judge's limit on points, which is raised in proportion for a trip past the judge's size.
int most_points(Point target) {
  constexpr int side_per_point = judge_metro_side / judge_metro_points;
  return std::clamp(std::max(target.x, target.y) / side_per_point, judge_metro_points, max_special_points);
}

Trip empty_trip(Size size) { return {{0, 0}, {size.first, size.second}, {}}; }

Point anywhere(Random& random, const Trip& trip) {
  return {random.between(0, trip.target.x - 1), random.between(0, trip.target.y - 1)};
}

/// Adds a random number of points, which `place` chooses, each moved inside the trip if need be.
template <class Place>
Trip with_points(Random& random, Trip trip, int least, Place place) {
  const int count = random.scaled_between(least, most_points(trip.target));
  while (static_cast<int>(trip.points.size()) < count) {
    const Point point = place(static_cast<int>(trip.points.size()), count);
    trip.points.push_back(
        {std::clamp(point.x, 0, trip.target.x - 1), std::clamp(point.y, 0, trip.target.y - 1)});
    std::swap(trip.points.back(), trip.points[random.between<std::size_t>(0, trip.points.size() - 1)]);
  }
  return trip;
}

Trip any_empty_trip(Random& random) { return empty_trip(random.size_within(1, judge_metro_side)); }

Trip diagonal_trip(Random& random) {
  const Trip trip = any_empty_trip(random);
  return with_points(random, trip, 1, [&](int index, int count) {
    const auto along = [&](int side) {
      return static_cast<int>(std::int64_t{side} * index / count) + random.between(-1, 1);
    };
    return Point{along(trip.target.x), along(trip.target.y)};
  });
}

Trip aligned_trip(Random& random) {
  const Trip trip = any_empty_trip(random);
  const std::array<Point, 3> crossings{anywhere(random, trip), anywhere(random, trip),
                                       anywhere(random, trip)};
  return with_points(random, trip, 2, [&](int, int) {
    return Point{random.one_of(crossings).x, random.one_of(crossings).y};
  });
}

/// The best chain starts at (2, 0), and taking the closer point (0, 1) rules it out.
Trip decoy_trip(Random& random) {
  return with_points(random, empty_trip(random.size_within(4, judge_metro_side)), 3, [](int index, int) {
    return index == 0 ? Point{0, 1} : Point{index + 1, index - 1};
  });
}

Trip largest_empty_trip(const Random& random) {
  return empty_trip(random.size_or({judge_metro_side, judge_metro_side}));
}

/// A chain's points are packed at the start, spread from corner to corner, or packed at the target.
enum class Spacing { early, spread, late };

/// Gives a trip `length` points in one chain, or as many as fit.
Trip with_chain(Trip trip, int length, Spacing spacing) {
  const int count = std::min({length, trip.target.x, trip.target.y});
  for (int index = 0; index < count; ++index) {
    const auto along = [&](int side) {
      if (spacing == Spacing::spread)
        return static_cast<int>(std::int64_t{side - 1} * index / std::max(1, count - 1));
      return spacing == Spacing::early ? index : side - count + index;
    };
    trip.points.push_back({along(trip.target.x), along(trip.target.y)});
  }
  return trip;
}

constexpr std::array<Spacing, 3> spacings{Spacing::spread, Spacing::late, Spacing::early};

/// The variants list the points rising, falling and shuffled.
Trip longest_chain_trip(Random& random) {
  const int order = random.next_variant(3);
  const Trip empty = largest_empty_trip(random);
  Trip trip = with_chain(empty, most_points(empty.target), random.next_variant_of(spacings));
  if (order == 1) std::reverse(trip.points.begin(), trip.points.end());
  for (std::size_t index = 1; order == 2 && index < trip.points.size(); ++index) {
    std::swap(trip.points[index], trip.points[random.between<std::size_t>(0, index)]);
  }
  return trip;
}

/// The variants put the points on the top row, on the last column, and on a falling line.
Trip no_chain_trip(Random& random) {
  const Trip empty = largest_empty_trip(random);
  Trip trip = with_chain(empty, most_points(empty.target), Spacing::spread);
  const int line = random.next_variant(3);
  for (Point& point : trip.points) {
    if (line == 1) point.x = trip.target.x - 1;
    if (line != 1) point.y = trip.target.y - 1 - (line == 2 ? point.y : 0);
  }
  return trip;
}

Trip thin_trip(Random& random) {
  const std::array<int, 2> sides{1, judge_metro_side};
  const Trip trip =
      empty_trip(random.size_or({random.next_variant_of(sides), random.next_variant_of(sides)}));
  return random.next_variant(2) == 0
             ? trip
             : with_points(random, trip, 1, [&](int, int) { return anywhere(random, trip); });
}

/// The points fill one corner of a trip of any size.
Trip crowded_trip(Random& random) {
  const Trip trip = random.next_variant(2) == 0 ? any_empty_trip(random) : largest_empty_trip(random);
  const Point patch{random.between(2, 12), random.between(2, 12)};
  return with_points(random, trip, std::min(patch.x * patch.y / 2, most_points(trip.target)), [&](int, int) {
    return Point{trip.target.x - random.between(1, patch.x), trip.target.y - random.between(1, patch.y)};
  });
}

}  // namespace

std::int64_t trip_magnitude(const Trip& trip) {
  const auto lines = [](std::int64_t from, int to) { return std::abs(to - from) + 1; };
  const auto points = static_cast<std::int64_t>(trip.points.size());
  return lines(trip.start.x, trip.target.x) * lines(trip.start.y, trip.target.y) + points * points * points;
}

std::optional<Point> first_repeated_point(const Trip& trip) {
  std::set<std::pair<int, int>> seen;
  for (const Point point : trip.points) {
    if (!seen.emplace(point.x, point.y).second) return point;
  }
  return std::nullopt;
}

Trip scattered_trip(Random& random) {
  const Trip trip = any_empty_trip(random);
  return with_points(random, trip, 0, [&](int, int) { return anywhere(random, trip); });
}

Trip largest_trip(Random& random) {
  Trip trip = largest_empty_trip(random);
  const Point last{trip.target.x - 1, trip.target.y - 1};
  trip.points = {last, {0, last.y}, {last.x, 0}, {0, 0}};
  return with_points(random, trip, most_points(trip.target),
                     [&](int, int) { return anywhere(random, trip); });
}

Trip nearly_half_trip(Random& random) {
  // A wrong diagonal's error grows with the number of diagonals, so the distance from a half is divided by
  // that number.
  const auto margin = [](int length) {
    return std::abs(detail::diagonal_metres(std::int64_t{10000} * length) % 10000 - 5000);
  };
  std::vector<int> lengths(judge_metro_points);
  std::iota(lengths.begin(), lengths.end(), 1);
  std::stable_sort(lengths.begin(), lengths.end(),
                   [&](int one, int other) { return margin(one) * other < margin(other) * one; });
  const Spacing spacing = random.next_variant_of(spacings);
  return with_chain(largest_empty_trip(random), random.next_variant_of(lengths), spacing);
}

std::vector<Shape> trip_shapes(std::string (*write)(Random&, const Trip&)) {
  const auto written = [write](Trip (*make)(Random&)) {
    return [=](Random& random) { return write(random, make(random)); };
  };
  return {{"random", "points anywhere, or none", written(scattered_trip), 12},
          {"diagonal", "a long chain, with rivals beside it", written(diagonal_trip), 8},
          {"aligned", "points that repeat, or share rows and columns", written(aligned_trip), 6},
          {"decoy", "the closest point leads away from the chain", written(decoy_trip), 2},
          {"largest", "the most points, with some in the corners", written(largest_trip), 4},
          {"chain", "the longest chain: rising, falling or shuffled", written(longest_chain_trip), 9},
          {"no-chain", "the most points, of which just one can be used", written(no_chain_trip), 3},
          {"thin", "each side one or the largest, with points or none", written(thin_trip), 8},
          {"crowded", "points on most cells of a corner", written(crowded_trip), 8}};
}

std::string points_text(const std::vector<Point>& points, Point offset) {
  std::string text = std::to_string(points.size()) + '\n';
  for (const Point point : points) text += line_of({point.x + offset.x, point.y + offset.y});
  return text;
}

}  // namespace lilypad::app
