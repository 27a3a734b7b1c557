/// The result and the cost that both Silver solvers use.
#pragma once

#include "lilypad/support/natural.hpp"

namespace lilypad {

/// Every field is zero if the target cannot be reached.
struct SilverAnswer {
  bool reachable = false;
  int added_lilypads = 0;
  int jumps = 0;   // This is the fewest with that many lilypads.
  Natural routes;  // This counts the routes that achieve both.
};

namespace detail {

/// The cost of a route. As in the problem, fewer added lilypads come before fewer jumps.
struct Cost {
  int lilypads;
  int jumps;

  bool operator==(Cost other) const { return lilypads == other.lilypads && jumps == other.jumps; }
  bool operator!=(Cost other) const { return !(*this == other); }
  bool operator<(Cost other) const {
    return lilypads != other.lilypads ? lilypads < other.lilypads : jumps < other.jumps;
  }
};

}  // namespace detail
}  // namespace lilypad
