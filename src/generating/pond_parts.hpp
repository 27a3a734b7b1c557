/// The steps that pond shapes are made of.
#pragma once

#include "generating/sketch.hpp"
#include "lilypad/judge/pond_format.hpp"
#include "model/dice.hpp"

namespace lilypad::app {

/// The percentage of rock, and of lilypads among the rest.
struct Mix {
  int rock;
  int lilypads;
};

/// Throws std::invalid_argument if there is no room for two ends.
Sketch filled(Dice& dice, Size size, Mix mix);

/// Throws std::invalid_argument if there is no room for a jump.
void require_room_for_bronze(Size size);

/// Turns this percentage of one kind of cell into another.
void repaint(Dice& dice, Sketch& sketch, Cell from, Cell to, int percent);

Position anywhere(Dice& dice, const Sketch& sketch);

/// Half the time, in a corner.
Position on_an_edge(Dice& dice, const Sketch& sketch);

/// The cell that a search reaches last.
Position farthest_from(const Sketch& sketch, Position start);

/// Puts the target there, so that no solution can stop early.
Sketch with_farthest_target(Sketch sketch, Position start);

}  // namespace lilypad::app
