/// The steps that pond shapes are made of.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <queue>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "generating/pond_grid.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

/// These are the percentage of rock, and the percentage of lilypads among the other cells.
struct CellMix {
  int rock;
  int lilypads;
};

/// Returns random cells. Throws std::invalid_argument if there is no room for a start and a target.
inline PondGrid filled(Random& random, Size size, CellMix mix) {
  if (size.first == 1 && size.second == 1) throw std::invalid_argument("a pond needs two cells or more");
  PondGrid grid(size.first, size.second, Cell::rock);
  for (std::vector<Cell>& line : grid.lines) {
    for (Cell& cell : line) {
      if (!random.chance(mix.rock)) cell = random.chance(mix.lilypads) ? Cell::lilypad : Cell::water;
    }
  }
  return grid;
}

/// Throws std::invalid_argument if there is no room for a jump.
inline void require_room_for_bronze(Size size) {
  if (std::min(size.first, size.second) < 2 || std::max(size.first, size.second) < 3) {
    throw std::invalid_argument("a Bronze pond needs 2x3 cells or more to have a route");
  }
}

/// Turns this percentage of one kind of cell into another.
inline void repaint(Random& random, PondGrid& grid, Cell from, Cell to, int percent) {
  for (std::vector<Cell>& line : grid.lines) {
    for (Cell& cell : line) {
      if (cell == from && random.chance(percent)) cell = to;
    }
  }
}

/// Adds rock up to the size that --size asked for. Throws std::invalid_argument if that size is smaller.
inline PondGrid padded(const Random& random, PondGrid grid) {
  const Size size = random.size_or({grid.rows(), grid.columns()});
  if (size.first < grid.rows() || size.second < grid.columns()) {
    throw std::invalid_argument("this shape needs " + std::to_string(grid.rows()) + 'x' +
                                std::to_string(grid.columns()) + " cells or more");
  }
  grid.lines.resize(static_cast<std::size_t>(size.first));
  for (std::vector<Cell>& line : grid.lines) line.resize(static_cast<std::size_t>(size.second), Cell::rock);
  return grid;
}

inline Position anywhere(Random& random, const PondGrid& grid) {
  return {random.between(0, grid.rows() - 1), random.between(0, grid.columns() - 1)};
}

inline Position any_corner(Random& random, const PondGrid& grid) {
  return {random.between(0, 1) * (grid.rows() - 1), random.between(0, 1) * (grid.columns() - 1)};
}

/// Returns a cell on an edge, which is a corner half the time.
inline Position on_an_edge(Random& random, const PondGrid& grid) {
  const Position inner = anywhere(random, grid);
  const Position corner = any_corner(random, grid);
  return random.one_of(
      std::array{corner, corner, Position{corner.row, inner.column}, Position{inner.row, corner.column}});
}

/// Returns the cell that a search from `start` reaches last.
inline Position farthest_from(const PondGrid& grid, Position start) {
  PondGrid unreached = grid;
  unreached.at(start) = Cell::rock;
  using Entry = std::tuple<int, int, int, int>;  // These are the added lilypads, jumps, row and column.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  Position last = start;
  for (queue.emplace(0, 0, start.row, start.column); !queue.empty();) {
    const auto [lilypads, jumps, row, column] = queue.top();
    queue.pop();
    last = {row, column};
    for (const Position to : grid.jumps_from(last)) {
      const Cell cell = grid.contains(to) ? std::exchange(unreached.at(to), Cell::rock) : Cell::rock;
      if (cell != Cell::rock)
        queue.emplace(lilypads + (cell == Cell::water ? 1 : 0), jumps + 1, to.row, to.column);
    }
  }
  return last;
}

inline PondGrid with_ends_at(PondGrid grid, Position start, Position target) {
  grid.at(start) = Cell::start;
  grid.at(target) = Cell::target;
  return grid;
}

/// Puts the target on the farthest cell, so that no solution can stop early.
inline PondGrid with_farthest_target(const PondGrid& grid, Position start) {
  Position last = farthest_from(grid, start);
  // If no jump is possible, any other cell can be the target.
  if (last == start)
    last = start == Position{0, 0} ? Position{grid.rows() - 1, grid.columns() - 1} : Position{0, 0};
  return with_ends_at(grid, start, last);
}

}  // namespace lilypad::app
