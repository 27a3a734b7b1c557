#include "lilypad/judge/steps.hpp"

#include "explaining/diagonals.hpp"
#include "generating/numbers.hpp"
#include "generating/trips.hpp"
#include "io/wording.hpp"
#include "problems/table.hpp"

namespace lilypad::app {
namespace {

std::string explain_steps(const Trip& trip) {
  const StepsAnswer best = solve_steps(trip.start, trip.target, trip.points);
  if (!best.reachable) return "The target is unreachable: it is left of or below the start.\n";
  const auto diagonal = static_cast<std::int64_t>(best.diagonals.size());
  return counted(best.steps, "step") + ": " + std::to_string(best.steps - diagonal) + " straight and " +
         std::to_string(diagonal) + " diagonal.\n" +
         diagonals_text("The diagonal steps start from (x, y):", best.diagonals);
}

std::string steps_text(const Trip& trip) {
  return line_of({trip.start.x, trip.start.y, trip.target.x, trip.target.y}) + points_text(trip.points, 0);
}

/// Half the time, moves the trip away from the origin.
std::string moved(Dice& dice, Trip trip) {
  const auto offset = [&](int side) { return std::min(dice.between(-20, 20), max_coordinate - side); };
  if (dice.chance(50)) trip.start = {offset(trip.target.x), offset(trip.target.y)};
  const auto move = [&](Point& point) {
    point = {std::min(point.x + trip.start.x, max_coordinate),
             std::min(point.y + trip.start.y, max_coordinate)};
  };
  move(trip.target);
  std::for_each(trip.points.begin(), trip.points.end(), move);
  return steps_text(trip);
}

std::string border(Dice& dice) {
  Trip trip = scattered_trip(dice);
  const auto stray = [&](int inside, int side) {
    return dice.one_of(std::array{inside, inside, -1, 0, side, side + 1});
  };
  for (Point& point : trip.points) point = {stray(point.x, trip.target.x), stray(point.y, trip.target.y)};
  return moved(dice, trip);
}

std::string no_room(Dice& dice) {
  Trip trip = scattered_trip(dice);
  const int squeezed = dice.between(1, 3);
  if ((squeezed & 1) != 0) trip.target.x = dice.between(-1, 0);
  if ((squeezed & 2) != 0) trip.target.y = dice.between(-1, 0);
  return moved(dice, trip);
}

std::string widest(Dice& dice) {
  Trip trip = largest_trip(dice);
  const auto stretched = [](int value, int side) {
    return static_cast<int>(std::int64_t{2} * max_coordinate * value / side - max_coordinate);
  };
  for (Point& point : trip.points)
    point = {stretched(point.x, trip.target.x), stretched(point.y, trip.target.y)};
  return steps_text({{-max_coordinate, -max_coordinate}, {max_coordinate, max_coordinate}, trip.points});
}

std::vector<Shape> steps_shapes() {
  std::vector<Shape> all = trip_shapes<moved>();
  all.push_back({"border", "points in line with either end, or just outside", border});
  all.push_back({"no-room", "the target in line with the start, or behind it", no_room});
  all.push_back(
      {"widest", "the farthest ends, and an answer past 31 bits", widest, Shape::Scale::always_large});
  return all;
}

}  // namespace

Problem steps_problem() {
  Problem problem = problem_of<detail::StepsJudge>("steps", "Fewest steps with special points");
  problem.sibling = {2, "-p metro"};
  problem.impossible = "unreachable";
  problem.parse_answer = laid_out_as({{Field{"number of steps", Field::Kind::count}}});
  problem.explain = on_input(explain_steps);
  problem.shapes = steps_shapes;
  problem.size = {"how far right x how far up", max_coordinate};
  problem.simplify = [](const Case& test) { return simpler_trips(test.as<Trip>(), steps_text); };
  return problem;
}

}  // namespace lilypad::app
