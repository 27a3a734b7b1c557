/// Ponds that are built against the solvers.
#pragma once

#include "lilypad/pond/pond.hpp"

namespace lilypad::test {

/// Silver: counting backwards, a corridor makes a number near the digit limit, and an open field copies it
/// to millions of cells.
Pond field_then_corridor(int side);

/// Silver: the same number meets routes that fork again and again, so that one jump has very many cells.
Pond fan_then_corridor(int side);

/// Gold: two sets of lines of lilypads cross without touching, so one level has lines x lines pairs of
/// groups.
Pond crossings(int side);

}  // namespace lilypad::test
