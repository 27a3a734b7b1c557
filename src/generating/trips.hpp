/// Inputs for the two problems with special points.
#pragma once

#include <string>
#include <vector>

#include "lilypad/judge/steps.hpp"
#include "model/dice.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

/// The generated ones start at (0, 0), and every point has room for its diagonal before the target.
using Trip = detail::StepsInput;
using TripText = std::string (*)(const Trip&);

Trip scattered_trip(Dice& dice);
Trip largest_trip(Dice& dice);

/// A chain whose length in metres is as near as can be to half way between two whole numbers.
Trip nearly_half_trip(Dice& dice);

/// The shapes that both problems have. `write` turns a trip into one problem's input.
std::vector<Shape> trip_shapes(std::string (*write)(Dice&, const Trip&));

/// The number of points, and then each one with `offset` added to both coordinates.
std::string points_text(const std::vector<Point>& points, int offset);

/// Fewer points, and then smaller gaps between coordinates.
std::vector<Simplification> simpler_trips(const Trip& trip, TripText write);

}  // namespace lilypad::app
