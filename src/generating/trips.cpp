#include "generating/trips.hpp"

#include <array>
#include <cstdlib>
#include <numeric>

#include "generating/numbers.hpp"
#include "lilypad/judge/metro.hpp"

namespace lilypad::app {
namespace {

/// The judge's limit, or as many for each unit of a larger size.
int most_points(Point target) {
  constexpr int side_per_point = detail::judge_metro_side / detail::judge_metro_points;
  return std::clamp(std::max(target.x, target.y) / side_per_point, detail::judge_metro_points,
                    max_special_points);
}

Trip empty_trip(Size size) { return {{0, 0}, {size.first, size.second}, {}}; }

Point anywhere(Dice& dice, const Trip& trip) {
  return {dice.between(0, trip.target.x - 1), dice.between(0, trip.target.y - 1)};
}

/// Adds a random number of points, which `place` chooses, each moved inside the trip if need be.
template <class Place>
Trip with_points(Dice& dice, Trip trip, int least, Place place) {
  const int count = dice.grown(least, most_points(trip.target));
  while (static_cast<int>(trip.points.size()) < count) {
    const Point point = place(static_cast<int>(trip.points.size()), count);
    trip.points.push_back(
        {std::clamp(point.x, 0, trip.target.x - 1), std::clamp(point.y, 0, trip.target.y - 1)});
    std::swap(trip.points.back(), trip.points[dice.between<std::size_t>(0, trip.points.size() - 1)]);
  }
  return trip;
}

Trip any_empty_trip(Dice& dice) { return empty_trip(dice.size_within(1, detail::judge_metro_side)); }

Trip diagonal_trip(Dice& dice) {
  const Trip trip = any_empty_trip(dice);
  return with_points(dice, trip, 1, [&](int index, int count) {
    const auto along = [&](int side) {
      return static_cast<int>(std::int64_t{side} * index / count) + dice.between(-1, 1);
    };
    return Point{along(trip.target.x), along(trip.target.y)};
  });
}

Trip aligned_trip(Dice& dice) {
  const Trip trip = any_empty_trip(dice);
  const std::array<Point, 3> crossings{anywhere(dice, trip), anywhere(dice, trip), anywhere(dice, trip)};
  return with_points(dice, trip, 2, [&](int, int) {
    return Point{dice.one_of(crossings).x, dice.one_of(crossings).y};
  });
}

/// The chain starts at (2, 0), which the closer (0, 1) rules out.
Trip decoy_trip(Dice& dice) {
  return with_points(dice, empty_trip(dice.size_within(4, detail::judge_metro_side)), 3, [](int index, int) {
    return index == 0 ? Point{0, 1} : Point{index + 1, index - 1};
  });
}

Trip largest_empty_trip(const Dice& dice) {
  return empty_trip(dice.size_or({detail::judge_metro_side, detail::judge_metro_side}));
}

/// Where a chain's points stand: touching from the start, spread from corner to corner, or touching up to the
/// target.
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

/// Rising, falling and shuffled, in turn.
Trip longest_chain_trip(Dice& dice) {
  const int order = dice.in_turn(3);
  const Trip empty = largest_empty_trip(dice);
  Trip trip = with_chain(empty, most_points(empty.target), dice.next_of(spacings));
  if (order == 1) std::reverse(trip.points.begin(), trip.points.end());
  for (std::size_t index = 1; order == 2 && index < trip.points.size(); ++index) {
    std::swap(trip.points[index], trip.points[dice.between<std::size_t>(0, index)]);
  }
  return trip;
}

/// On the top row, on the last column, and falling, in turn.
Trip no_chain_trip(Dice& dice) {
  const Trip empty = largest_empty_trip(dice);
  Trip trip = with_chain(empty, most_points(empty.target), Spacing::spread);
  const int line = dice.in_turn(3);
  for (Point& point : trip.points) {
    if (line == 1) point.x = trip.target.x - 1;
    if (line != 1) point.y = trip.target.y - 1 - (line == 2 ? point.y : 0);
  }
  return trip;
}

Trip thin_trip(Dice& dice) {
  const std::array<int, 2> sides{1, detail::judge_metro_side};
  const Trip trip = empty_trip(dice.size_or({dice.next_of(sides), dice.next_of(sides)}));
  return dice.in_turn(2) == 0 ? trip
                              : with_points(dice, trip, 1, [&](int, int) { return anywhere(dice, trip); });
}

/// The points fill one corner of a trip of any size.
Trip crowded_trip(Dice& dice) {
  const Trip trip = dice.in_turn(2) == 0 ? any_empty_trip(dice) : largest_empty_trip(dice);
  const Point patch{dice.between(2, 12), dice.between(2, 12)};
  return with_points(dice, trip, std::min(patch.x * patch.y / 2, most_points(trip.target)), [&](int, int) {
    return Point{trip.target.x - dice.between(1, patch.x), trip.target.y - dice.between(1, patch.y)};
  });
}

}  // namespace

Trip scattered_trip(Dice& dice) {
  const Trip trip = any_empty_trip(dice);
  return with_points(dice, trip, 0, [&](int, int) { return anywhere(dice, trip); });
}

Trip largest_trip(Dice& dice) {
  Trip trip = largest_empty_trip(dice);
  const Point last{trip.target.x - 1, trip.target.y - 1};
  trip.points = {last, {0, last.y}, {last.x, 0}, {0, 0}};
  return with_points(dice, trip, most_points(trip.target), [&](int, int) { return anywhere(dice, trip); });
}

Trip nearly_half_trip(Dice& dice) {
  // An error in the diagonal grows with their number, so that divides the distance from a half.
  const auto margin = [](int length) {
    return std::abs(detail::diagonal_metres(std::int64_t{10000} * length) % 10000 - 5000);
  };
  std::vector<int> lengths(detail::judge_metro_points);
  std::iota(lengths.begin(), lengths.end(), 1);
  std::stable_sort(lengths.begin(), lengths.end(),
                   [&](int one, int other) { return margin(one) * other < margin(other) * one; });
  const Spacing spacing = dice.next_of(spacings);
  return with_chain(largest_empty_trip(dice), dice.next_of(lengths), spacing);
}

std::vector<Shape> trip_shapes(std::string (*write)(Dice&, const Trip&)) {
  const auto written = [write](Trip (*make)(Dice&)) {
    return [=](Dice& dice) { return write(dice, make(dice)); };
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

std::string points_text(const std::vector<Point>& points, int offset) {
  std::string text = std::to_string(points.size()) + '\n';
  for (const Point point : points) text += line_of({point.x + offset, point.y + offset});
  return text;
}

}  // namespace lilypad::app
