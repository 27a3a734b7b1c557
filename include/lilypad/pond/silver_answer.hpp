/// What Silver Lilypad Pond asks for.
#pragma once

#include "lilypad/support/natural.hpp"

namespace lilypad {

/// All zero if the target cannot be reached.
struct SilverAnswer {
  bool reachable = false;
  int added_lilypads = 0;  // The fewest that give a route.
  int jumps = 0;           // The fewest with that many lilypads.
  Natural routes;          // Those that achieve both.
};

}  // namespace lilypad
