/// Ponds that drive one thing that a solution stores as far as the judge's limits let it go.
#include "generating/pond_parts.hpp"
#include "generating/pond_shapes.hpp"
#include "generating/stored_ponds.hpp"

namespace lilypad::app {
namespace {

constexpr Size largest_pond{detail::judge_pond_side, detail::judge_pond_side};

Position any_corner(Dice& dice, const Sketch& sketch) {
  return {dice.between(0, 1) * (sketch.rows() - 1), dice.between(0, 1) * (sketch.columns() - 1)};
}

Jump in_any_order(Dice& dice, Size jump) {
  return dice.chance(50) ? Jump(jump.first, jump.second) : Jump(jump.second, jump.first);
}

/// From either end, in turn.
Sketch either_way(Dice& dice, const StoredPond& stored) {
  Sketch sketch = turned(dice, stored);
  if (dice.in_turn(2) == 0) return sketch;
  const Pond pond = sketch.pond();
  std::swap(sketch.at(pond.start()), sketch.at(pond.target()));
  return sketch;
}

}  // namespace

std::string smallest_pond(Dice& dice) {
  const std::array<Size, 4> sizes{{{2, 3}, {1, 2}, {3, 2}, {3, 3}}};
  Sketch sketch = filled(dice, dice.size_or(dice.next_of(sizes)), {0, 50});
  const Position start = any_corner(dice, sketch);
  sketch.at(start) = Cell::start;
  sketch.at({sketch.rows() - 1 - start.row, sketch.columns() - 1 - start.column}) = Cell::target;
  return sketch.text();
}

std::string longest_route(Dice& dice) {
  const int water = dice.next_of(std::array{100, 0, 50});
  Sketch sketch = either_way(dice, longest_route_pond);
  repaint(dice, sketch, Cell::water, Cell::rock, 100);
  repaint(dice, sketch, Cell::lilypad, Cell::water, water);
  return padded(dice, sketch).text();
}

std::string longest_detour(Dice& dice) { return padded(dice, either_way(dice, longest_route_pond)).text(); }

std::string longest_bronze(Dice& dice) {
  const auto [stored, jump] = dice.next_of(
      std::array{std::pair{&longest_bronze_pond, Size{11, 14}}, std::pair{&longest_route_pond, Size{1, 2}}});
  Sketch sketch = either_way(dice, *stored);
  sketch.jump = in_any_order(dice, jump);
  repaint(dice, sketch, Cell::rock, Cell::water, dice.between(0, 100));
  return padded(dice, sketch).text();
}

std::string full_pond(Dice& dice) {
  const int lilypads = dice.next_of(std::array{0, 100, 20});
  const Sketch sketch = filled(dice, dice.size_or(largest_pond), {0, lilypads});
  return with_farthest_target(sketch,
                              dice.in_turn(2) == 0 ? any_corner(dice, sketch) : anywhere(dice, sketch))
      .text();
}

std::string full_bronze(Dice& dice) {
  const Size size = dice.size_or(largest_pond);
  require_room_for_bronze(size);
  Sketch sketch(size.first, size.second, Cell::lilypad);
  // On 30x30, these give: the knight, the longest queue, the most jumps, and the longest jumps there can be.
  const std::array<Size, 5> jumps{{{1, 2}, {2, 3}, {14, 15}, {28, 29}, {1, 29}}};
  const std::size_t variant = dice.in_turn(jumps.size());
  const bool fits = std::min(size.first, size.second) >= detail::judge_pond_side;
  sketch.jump = in_any_order(dice, jumps[fits ? variant : 0]);
  const Position middle{size.first / 2, size.second / 2};
  return with_farthest_target(sketch, fits && variant == 1 ? middle : any_corner(dice, sketch)).text();
}

std::string most_pairs(Dice& dice) {
  const Sketch sketch = turned(dice, most_pairs_pond);
  // The ends are far from the group of lilypads, so that the answer depends on its pairs.
  const Position place = anywhere(dice, sketch);
  return padded(dice,
                with_farthest_target(sketch, dice.in_turn(2) == 0 ? farthest_from(sketch, place) : place))
      .text();
}

std::string longest_queue(Dice& dice) {
  const Sketch sketch = turned(dice, dice.in_turn(2) == 0 ? most_requeued_pond : widest_queue_pond);
  return padded(dice, with_farthest_target(sketch, sketch.places_of(Cell::start).front())).text();
}

}  // namespace lilypad::app
