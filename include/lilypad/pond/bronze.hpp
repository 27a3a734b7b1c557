/// Bronze Lilypad Pond: the fewest jumps over existing lilypads, for a jump of any two lengths.
///
/// All jumps cost the same, so this is a plain breadth-first search. Time and memory are O(cells).
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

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

/// Every field is zero if the target cannot be reached.
struct BronzeAnswer {
  bool reachable = false;
  int jumps = 0;
};

namespace detail {

enum class AllowedCells { lilypads, lilypads_and_water };

/// The search ends as soon as it reaches the target, or else when it has reached all that it can.
class BreadthFirstSearch {
 public:
  BreadthFirstSearch(const Pond& pond, int one, int other, AllowedCells allowed)
      : pond_(pond), one_(one), other_(other), arrival_(pond.cells().size()) {
    const Cell also_blocked = allowed == AllowedCells::lilypads ? Cell::water : Cell::rock;
    std::transform(pond.cells().begin(), pond.cells().end(), arrival_.begin(), [=](Cell cell) {
      return cell == Cell::rock || cell == also_blocked ? blocked : unreached;
    });
    arrival_[pond.index(pond.start())] = 0;
    std::vector<Position> layer{pond.start()};
    std::vector<Position> next;
    for (; !layer.empty() && !reached(pond.target()); ++layers_) {
      expand(layer, next);
      layer.swap(next);
    }
  }

  bool reached(Position position) const { return arrival_[pond_.index(position)] < unreached; }

  /// Returns the fewest jumps to the target, which must have been reached.
  int jumps() const { return layers_; }

  /// Returns the cell from which this one was reached. It must not be the start.
  Position previous(Position position) const {
    // In the list of eight jumps, number 7 - i is the opposite of number i.
    return jumps_from(position, one_, other_)[std::size_t{7} - arrival_[pond_.index(position)]];
  }

 private:
  enum : std::uint8_t { unreached = 8, blocked };

  /// Whether a cell is new cannot be predicted, so each is written to `next`, and kept only if it is.
  void expand(const std::vector<Position>& layer, std::vector<Position>& next) {
    std::size_t found = 0;
    for (const Position from : layer) {
      const auto landings = jumps_from(from, one_, other_);
      if (next.size() < found + landings.size()) next.resize(2 * found + landings.size());
      for (std::size_t jump = 0; jump < landings.size(); ++jump) {
        const Position to = landings[jump];
        if (!pond_.contains(to)) continue;
        std::uint8_t& arrival = arrival_[pond_.index(to)];
        const bool is_new = arrival == unreached;
        arrival = is_new ? static_cast<std::uint8_t>(jump) : arrival;
        next[found] = to;
        found += is_new ? 1 : 0;
      }
    }
    next.resize(found);
  }

  const Pond& pond_;
  int one_;
  int other_;
  std::vector<std::uint8_t> arrival_;  // This says which of the eight jumps reached each cell, if any.
  int layers_ = 0;
};

}  // namespace detail

inline BronzeAnswer solve_bronze(const Pond& pond, Jump jump) {
  const detail::BreadthFirstSearch search(pond, jump.one(), jump.other(), detail::AllowedCells::lilypads);
  if (!search.reached(pond.target())) return {};
  return {true, search.jumps()};
}

}  // namespace lilypad
