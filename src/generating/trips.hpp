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
Trip diagonal_trip(Dice& dice);
Trip aligned_trip(Dice& dice);
Trip decoy_trip(Dice& dice);
Trip largest_trip(Dice& dice);

/// The shapes that both problems have. `Write(dice, trip)` turns a trip into one problem's input.
template <auto Write>
std::vector<Shape> trip_shapes() {
  return {
      {"random", "points anywhere, or none", [](Dice& dice) { return Write(dice, scattered_trip(dice)); }},
      {"diagonal", "a long chain, with rivals beside it",
       [](Dice& dice) { return Write(dice, diagonal_trip(dice)); }},
      {"aligned", "points that repeat, or share rows and columns",
       [](Dice& dice) { return Write(dice, aligned_trip(dice)); }},
      {"decoy", "the closest point leads away from the chain",
       [](Dice& dice) { return Write(dice, decoy_trip(dice)); }},
      {"largest", "the most points, with some in the corners",
       [](Dice& dice) { return Write(dice, largest_trip(dice)); }, Shape::Scale::always_large}};
}

/// The number of points, and then each one with `offset` added to both coordinates.
std::string points_text(const std::vector<Point>& points, int offset);

/// Fewer points, and then smaller gaps between coordinates.
std::vector<Simplification> simpler_trips(const Trip& trip, TripText write);

}  // namespace lilypad::app
