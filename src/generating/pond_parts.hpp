/// The steps that pond shapes are made of.
#pragma once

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
PondGrid filled(Random& random, Size size, CellMix mix);

/// Throws std::invalid_argument if there is no room for a jump.
void require_room_for_bronze(Size size);

/// Turns this percentage of one kind of cell into another.
void repaint(Random& random, PondGrid& grid, Cell from, Cell to, int percent);

Position anywhere(Random& random, const PondGrid& grid);

/// Returns a cell on an edge, which is a corner half the time.
Position on_an_edge(Random& random, const PondGrid& grid);

/// Returns the cell that a search from `start` reaches last.
Position farthest_from(const PondGrid& grid, Position start);

/// Puts the target on the farthest cell, so that no solution can stop early.
PondGrid with_farthest_target(PondGrid grid, Position start);

}  // namespace lilypad::app
