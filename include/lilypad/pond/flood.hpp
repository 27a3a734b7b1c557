/// Breadth-first search from the start, in which every jump costs the same.
///
/// Time O(cells). Memory is a byte a cell and two layers of the search.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lilypad/pond/pond.hpp"

namespace lilypad {
namespace detail {

enum class Footing { lilypads, lilypads_and_water };

/// Ends as soon as it reaches the target, or else when it has reached all that it can.
class Flood {
 public:
  Flood(const Pond& pond, int one, int other, Footing footing)
      : pond_(pond), one_(one), other_(other), arrival_(pond.cells().size(), unreached) {
    arrival_[pond.index(pond.start())] = 0;
    std::vector<Position> layer{pond.start()};
    std::vector<Position> next;
    for (; !layer.empty() && !reached(pond.target()); ++layers_) {
      for (const Position from : layer) spread(from, footing, next);
      layer.swap(next);
      next.clear();
    }
  }

  bool reached(Position position) const { return arrival_[pond_.index(position)] != unreached; }

  /// The fewest to the target, if it was reached.
  int jumps() const { return layers_; }

  /// The cell from which one other than the start was reached.
  Position previous(Position position) const {
    // In the list of eight, opposite jumps are equally far from the two ends.
    return jumps_from(position, one_, other_)[std::size_t{7} - arrival_[pond_.index(position)]];
  }

 private:
  enum : std::uint8_t { unreached = 8 };

  void spread(Position from, Footing footing, std::vector<Position>& next) {
    const auto landings = jumps_from(from, one_, other_);
    for (std::size_t jump = 0; jump < landings.size(); ++jump) {
      const Position to = landings[jump];
      const Cell cell = pond_.at(to);
      if (cell == Cell::rock || (cell == Cell::water && footing == Footing::lilypads) || reached(to))
        continue;
      arrival_[pond_.index(to)] = static_cast<std::uint8_t>(jump);
      next.push_back(to);
    }
  }

  const Pond& pond_;
  int one_;
  int other_;
  std::vector<std::uint8_t> arrival_;  // Which of the eight jumps reached each cell.
  int layers_ = 0;
};

}  // namespace detail
}  // namespace lilypad
