#include "generating/trips.hpp"

#include <array>
#include <iterator>
#include <memory>
#include <set>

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

/// Takes `distance` off every coordinate from `from` upwards, on one axis.
Trip pulled_in(Trip trip, int Point::*axis, int from, std::int64_t distance) {
  const auto pull = [&](Point& point) {
    if (point.*axis >= from) point.*axis = static_cast<int>(point.*axis - distance);
  };
  pull(trip.start);
  pull(trip.target);
  std::for_each(trip.points.begin(), trip.points.end(), pull);
  return trip;
}

}  // namespace

Trip scattered_trip(Dice& dice) {
  const Trip trip = any_empty_trip(dice);
  return with_points(dice, trip, 0, [&](int, int) { return anywhere(dice, trip); });
}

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

Trip largest_trip(Dice& dice) {
  Trip trip = empty_trip(dice.size_or({detail::judge_metro_side, detail::judge_metro_side}));
  const Point last{trip.target.x - 1, trip.target.y - 1};
  trip.points = {last, {0, last.y}, {last.x, 0}, {0, 0}};
  return with_points(dice, trip, most_points(trip.target), [&](int, int) { return anywhere(dice, trip); });
}

std::string points_text(const std::vector<Point>& points, int offset) {
  std::string text = std::to_string(points.size()) + '\n';
  for (const Point point : points) text += line_of({point.x + offset, point.y + offset});
  return text;
}

std::vector<Simplification> simpler_trips(const Trip& trip, TripText write) {
  const auto shared = std::make_shared<const Trip>(trip);
  std::vector<Simplification> simpler;
  for_each_chunk(static_cast<int>(trip.points.size()), [&](int first, int end) {
    simpler.emplace_back([=] {
      Trip fewer = *shared;
      fewer.points.erase(fewer.points.begin() + first, fewer.points.begin() + end);
      return write(fewer);
    });
  });
  for (int Point::*const axis : {&Point::x, &Point::y}) {
    const auto add_pull = [&](int from, std::int64_t distance) {
      simpler.emplace_back([=] { return write(pulled_in(*shared, axis, from, distance)); });
    };
    std::set<int> values{trip.start.*axis, trip.target.*axis};
    for (const Point& point : trip.points) values.insert(point.*axis);
    if (trip.start.*axis != 0) add_pull(*values.begin(), trip.start.*axis);
    for (auto lower = values.begin(), upper = std::next(lower); upper != values.end(); ++lower, ++upper) {
      const std::int64_t gap = std::int64_t{*upper} - *lower;
      for (const std::int64_t distance : std::set<std::int64_t, std::greater<>>{gap, gap - 1, gap / 2}) {
        if (distance > 0) add_pull(*upper, distance);
      }
    }
  }
  return simpler;
}

}  // namespace lilypad::app
