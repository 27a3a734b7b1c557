/// Bronze Lilypad Pond: the fewest jumps over existing lilypads, for a jump of any two lengths.
///
/// All jumps cost the same, so this is a plain breadth-first search. Time and memory O(cells).
#pragma once

#include "lilypad/pond/flood.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {

/// A jump goes `one` cells along either axis and `other` along the other. They may be equal.
class Jump {
 public:
  /// Throws std::invalid_argument unless both are 1 to `max_pond_side`.
  Jump(int one, int other) : one_(one), other_(other) {
    for (const int length : {one, other})
      detail::require_within("a jump's length", length, {1, max_pond_side});
  }

  int one() const { return one_; }
  int other() const { return other_; }

 private:
  int one_;
  int other_;
};

/// All zero if the target cannot be reached.
struct BronzeAnswer {
  bool reachable = false;
  int jumps = 0;
};

inline BronzeAnswer solve_bronze(const Pond& pond, Jump jump) {
  const detail::Flood flood(pond, jump.one(), jump.other(), detail::Footing::lilypads);
  if (!flood.reached(pond.target())) return {};
  return {true, flood.jumps()};
}

}  // namespace lilypad
