#include "generating/pond_parts.hpp"

#include <functional>
#include <queue>
#include <stdexcept>
#include <tuple>

namespace lilypad::app {

Sketch filled(Dice& dice, Size size, Mix mix) {
  if (size.first == 1 && size.second == 1) throw std::invalid_argument("a pond needs two cells or more");
  Sketch sketch(size.first, size.second, Cell::rock);
  for (std::vector<Cell>& line : sketch.lines) {
    for (Cell& cell : line) {
      if (!dice.chance(mix.rock)) cell = dice.chance(mix.lilypads) ? Cell::lilypad : Cell::water;
    }
  }
  return sketch;
}

Position anywhere(Dice& dice, const Sketch& sketch) {
  return {dice.between(0, sketch.rows() - 1), dice.between(0, sketch.columns() - 1)};
}

Position on_an_edge(Dice& dice, const Sketch& sketch) {
  const Position inner = anywhere(dice, sketch);
  const Position corner{dice.between(0, 1) * (sketch.rows() - 1),
                        dice.between(0, 1) * (sketch.columns() - 1)};
  return dice.one_of(
      std::array{corner, corner, Position{corner.row, inner.column}, Position{inner.row, corner.column}});
}

void require_room_for_bronze(Size size) {
  if (std::min(size.first, size.second) < 2 || std::max(size.first, size.second) < 3) {
    throw std::invalid_argument("a Bronze pond needs 2x3 cells or more to have a route");
  }
}

void repaint(Dice& dice, Sketch& sketch, Cell from, Cell to, int percent) {
  for (std::vector<Cell>& line : sketch.lines) {
    for (Cell& cell : line) {
      if (cell == from && dice.chance(percent)) cell = to;
    }
  }
}

Position farthest_from(const Sketch& sketch, Position start) {
  Sketch unreached = sketch;
  unreached.at(start) = Cell::rock;
  using Entry = std::tuple<int, int, int, int>;  // Added lilypads, jumps, row and column.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  Position last = start;
  for (queue.emplace(0, 0, start.row, start.column); !queue.empty();) {
    const auto [lilypads, jumps, row, column] = queue.top();
    queue.pop();
    last = {row, column};
    for (const Position to : sketch.jumps_from(last)) {
      const Cell cell = sketch.contains(to) ? std::exchange(unreached.at(to), Cell::rock) : Cell::rock;
      if (cell != Cell::rock)
        queue.emplace(lilypads + (cell == Cell::water ? 1 : 0), jumps + 1, to.row, to.column);
    }
  }
  return last;
}

Sketch with_farthest_target(Sketch sketch, Position start) {
  Position last = farthest_from(sketch, start);
  // With no jump at all, any other cell will do.
  if (last == start)
    last = start == Position{0, 0} ? Position{sketch.rows() - 1, sketch.columns() - 1} : Position{0, 0};
  sketch.at(start) = Cell::start;
  sketch.at(last) = Cell::target;
  return sketch;
}

}  // namespace lilypad::app
