/// Inputs for the two problems with special points.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lilypad/puzzles/special_points.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

constexpr int judge_metro_side = 1000;
constexpr int judge_metro_points = 100;

/// A trip is a start, a target and special points. A generated trip starts at (0, 0), and each of its points
/// has room for a diagonal step before the target.
struct Trip {
  Point start;
  Point target;
  std::vector<Point> points;
};

using TripText = std::string (*)(const Trip&);

/// Solutions are slow on a large area or on many points. Metro's largest of each weigh the same here.
std::int64_t trip_magnitude(const Trip& trip);

/// Returns the first point that an earlier one is equal to.
std::optional<Point> first_repeated_point(const Trip& trip);

Trip scattered_trip(Random& random);
Trip largest_trip(Random& random);

/// Returns a chain whose length in metres is as near as can be to half way between two whole numbers.
Trip nearly_half_trip(Random& random);

/// Returns the shapes that both problems have. `write` turns a trip into one problem's input.
std::vector<Shape> trip_shapes(std::string (*write)(Random&, const Trip&));

/// Writes the number of points, and then each point with `offset` added to it.
std::string points_text(const std::vector<Point>& points, Point offset);

/// The simplifications drop points, and then narrow the gaps between coordinates.
std::vector<Simplification> simpler_trips(const Trip& trip, TripText write);

}  // namespace lilypad::app
