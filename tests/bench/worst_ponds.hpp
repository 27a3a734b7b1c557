/// Ponds that are built against the solvers.
#pragma once

#include "lilypad/pond/pond.hpp"

namespace lilypad::test {

/// Silver: a corridor at the target makes a number near the digit limit, which must not be carried back
/// across the millions of cells of an open field.
Pond field_then_corridor(int side);

/// Silver: the same corridor follows routes that fork again and again, so that one jump has very many cells.
Pond fan_then_corridor(int side);

/// Silver: with half of the corridor at each end, a long number must cross the field or the fan.
Pond field_between_corridors(int side);
Pond fan_between_corridors(int side);

/// Silver: millions of jumps have a cell or two each, so all the time goes to the fixed cost of a jump.
Pond narrow_corridor(int side);

/// Gold: two sets of lines of lilypads cross without touching, so one level has lines x lines pairs of
/// groups.
Pond crossings(int side);

}  // namespace lilypad::test
