/// Input: `sx sy tx ty`, then the special points. Output: the steps, or -1. No judge has this problem, so the
/// solver's limits are the only ones.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explaining/diagonals.hpp"
#include "generating/numbers.hpp"
#include "generating/trips.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "reading/points_format.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

struct StepsFormat {
  template <class Reader>
  static Trip read(Reader& reader) {
    const auto coordinate = [&](const char* name) {
      return static_cast<int>(reader.integer(name, detail::coordinates));
    };
    const Point start{coordinate("the start's x"), coordinate("the start's y")};
    const Point target{coordinate("the target's x"), coordinate("the target's y")};
    reader.end_line();
    return {start, target, read_points(reader, max_special_points, detail::coordinates, detail::coordinates)};
  }

  static std::string answer(const Trip& input) {
    const StepsAnswer best = solve_steps(input.start, input.target, input.points);
    return std::to_string(best.reachable ? best.steps : -1) + '\n';
  }
};

std::string explain_steps(const Trip& trip) {
  const StepsAnswer best = solve_steps(trip.start, trip.target, trip.points);
  if (!best.reachable) return "The target is unreachable: it is left of or below the start.\n";
  const auto diagonal = static_cast<std::int64_t>(best.diagonals.size());
  return counted(best.steps, "step") + ": " + std::to_string(best.steps - diagonal) + " straight and " +
         std::to_string(diagonal) + " diagonal.\n" +
         diagonals_text("The diagonal steps start from (x, y):", best.diagonals);
}

std::string steps_text(const Trip& trip) {
  return line_of({trip.start.x, trip.start.y, trip.target.x, trip.target.y}) +
         points_text(trip.points, {0, 0});
}

/// Writes the trip, which half the time is first moved away from the origin.
std::string moved(Random& random, const Trip& original) {
  Trip trip = original;
  const auto offset = [&](int side) { return std::min(random.between(-20, 20), max_coordinate - side); };
  if (random.chance(50)) trip.start = {offset(trip.target.x), offset(trip.target.y)};
  const auto move = [&](Point& point) {
    point = {std::min(point.x + trip.start.x, max_coordinate),
             std::min(point.y + trip.start.y, max_coordinate)};
  };
  move(trip.target);
  std::for_each(trip.points.begin(), trip.points.end(), move);
  return steps_text(trip);
}

std::string border(Random& random) {
  Trip trip = scattered_trip(random);
  const auto stray = [&](int inside, int side) {
    return random.one_of(std::array{inside, inside, -1, 0, side, side + 1});
  };
  for (Point& point : trip.points) point = {stray(point.x, trip.target.x), stray(point.y, trip.target.y)};
  return moved(random, trip);
}

std::string no_room(Random& random) {
  Trip trip = scattered_trip(random);
  const int squeezed = random.between(1, 3);
  if ((squeezed & 1) != 0) trip.target.x = random.between(-1, 0);
  if ((squeezed & 2) != 0) trip.target.y = random.between(-1, 0);
  return moved(random, trip);
}

std::string widest(Random& random) {
  Trip trip = largest_trip(random);
  const auto stretched = [](int value, int side) {
    return static_cast<int>(std::int64_t{2} * max_coordinate * value / side - max_coordinate);
  };
  for (Point& point : trip.points)
    point = {stretched(point.x, trip.target.x), stretched(point.y, trip.target.y)};
  return steps_text({{-max_coordinate, -max_coordinate}, {max_coordinate, max_coordinate}, trip.points});
}

/// Along each axis, the variants put the target ahead of the start, level with it, or just behind it.
std::string one_way_short(Random& random) {
  Trip trip = scattered_trip(random);
  trip.target = {random.next_variant_of(std::array{-1, 0, trip.target.x}),
                 random.next_variant_of(std::array{trip.target.y, -1, 0})};
  return moved(random, trip);
}

/// The variants put one point just inside, and just outside, each of the four sides.
std::string lone_point(Random& random) {
  Trip trip = scattered_trip(random);
  int Point::*const axis = random.next_variant_of(std::array{&Point::x, &Point::y});
  Point point{trip.target.x / 2, trip.target.y / 2};
  point.*axis = random.next_variant_of(std::array{-1, 0, trip.target.*axis - 1, trip.target.*axis});
  trip.points = {point};
  return moved(random, trip);
}

/// The variants put the trip in each corner of the plane, with a useless point in the opposite corner.
std::string remote(Random& random) {
  Trip trip = scattered_trip(random);
  const auto least = [&](int side) {
    return random.next_variant_of(std::array{-max_coordinate, max_coordinate - side});
  };
  trip.start = {least(trip.target.x), least(trip.target.y)};
  const auto shifted = [&](Point point) { return Point{point.x + trip.start.x, point.y + trip.start.y}; };
  trip.target = shifted(trip.target);
  for (Point& point : trip.points) point = shifted(point);
  if (trip.points.size() > 1) trip.points[0] = {-trip.start.x, -trip.start.y};
  return steps_text(trip);
}

std::vector<Shape> steps_shapes() {
  std::vector<Shape> all = trip_shapes(moved);
  all.insert(all.end(),
             {{"border", "points in line with either end, or just outside", border, 10},
              {"no-room", "the target in line with the start, or behind it", no_room, 3},
              {"widest", "the farthest ends, and an answer past 31 bits", widest, 4},
              {"behind", "each way for the target to be just out of reach, or not", one_way_short, 9},
              {"lone-point", "one point, just inside or outside each side", lone_point, 8},
              {"remote", "the largest and smallest coordinates", remote, 6}});
  return all;
}

std::vector<Simplification> simplify_steps(const Case& test) {
  return simpler_trips(test.as<Trip>(), steps_text);
}

std::string repeated_point(const Trip& trip) {
  const std::optional<Point> point = first_repeated_point(trip);
  return point ? "The point " + pair_text(point->x, point->y) + " is repeated, which the format allows." : "";
}

}  // namespace

Problem steps_problem() {
  Problem problem =
      problem_of<StepsFormat>("steps", "Fewest steps with special points", steps_shapes, simplify_steps,
                              fixed_layout({{Field{"number of steps", Field::Kind::count}}}));
  problem.impossible = "unreachable";
  problem.explain = on_input(explain_steps);
  problem.magnitude = on_input(trip_magnitude);
  problem.caveat = on_input(repeated_point);
  problem.size = {"how far right x how far up", max_coordinate};
  problem.shapes_by_strength = {"widest",     "no-room", "no-chain", "chain",   "crowded",
                                "lone-point", "behind",  "remote",   "largest", "diagonal",
                                "decoy",      "aligned", "border",   "random",  "thin"};
  return problem;
}

}  // namespace lilypad::app
