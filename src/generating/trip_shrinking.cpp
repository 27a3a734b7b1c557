#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <set>
#include <vector>

#include "generating/numbers.hpp"
#include "generating/trips.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "model/shape.hpp"

namespace lilypad::app {
namespace {

/// Takes `distance` off every coordinate from `from` upwards, on one axis.
Trip with_gap_narrowed(Trip trip, int Point::*axis, int from, std::int64_t distance) {
  const auto pull = [&](Point& point) {
    if (point.*axis >= from) point.*axis = static_cast<int>(point.*axis - distance);
  };
  pull(trip.start);
  pull(trip.target);
  std::for_each(trip.points.begin(), trip.points.end(), pull);
  return trip;
}

}  // namespace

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
    const auto add_narrowing = [&](int from, std::int64_t distance) {
      simpler.emplace_back([=] { return write(with_gap_narrowed(*shared, axis, from, distance)); });
    };
    std::set<int> values{trip.start.*axis, trip.target.*axis};
    for (const Point& point : trip.points) values.insert(point.*axis);
    if (trip.start.*axis != 0) add_narrowing(*values.begin(), trip.start.*axis);
    for (auto lower = values.begin(), upper = std::next(lower); upper != values.end(); ++lower, ++upper) {
      const std::int64_t gap = std::int64_t{*upper} - *lower;
      // No gap is closed, since points that came to share a row or a column would look like the cause.
      for (const std::int64_t distance : std::set<std::int64_t, std::greater<>>{gap - 1, gap / 2}) {
        if (distance > 0) add_narrowing(*upper, distance);
      }
    }
  }
  return simpler;
}

}  // namespace lilypad::app
