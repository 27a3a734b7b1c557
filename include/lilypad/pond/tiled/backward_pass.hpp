/// Walks back from the target, one jump at a time, over just the cells on optimal routes.
///
/// A cell of cost (L, J) is entered from its neighbours in layer (L, J - 1) if it is a lilypad, and in layer
/// (L - 1, J - 1) if it is water; that L or L - 1 is its *source level*. The *frontier* is the cells that
/// optimal routes stand on after J jumps, numbered from 1. A step back takes them one source level at a time:
///
/// 1. mark: write their numbers on their tiles, and note all their neighbours as wanted;
/// 2. collect: the wanted cells of that level's layer for J - 1 jumps join the new frontier, and each lists
///    the numbers that are marked around it;
/// 3. erase what was marked, since it means nothing to another level.
///
/// Between steps nothing is marked or wanted, and the frontier is in order of falling source level. A step
/// keeps that order because a layer lists its lilypads before its water.
///
/// Each layer is looked through at most once, so time is O(cells).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/tiled/count_table.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "lilypad/pond/tiled/tile_jumps.hpp"
#include "lilypad/pond/tiled/tiling.hpp"

namespace lilypad {
namespace detail {

class BackwardPass {
 public:
  /// The search must have reached the target, which is the first frontier.
  BackwardPass(const SilverSearch& search, Position target)
      : search_(search), jumps_(search.cost().jumps), marks_(search.tiling().size()) {
    frontier_.push_back({Tiling::cell_of(target), search.tiling().tile_of(target), search.cost().lilypads});
  }

  bool at_start() const { return jumps_ == 0; }

  /// Moves the frontier one jump back. For each of its cells in order, returns the numbers that its
  /// successors on optimal routes had in the old frontier.
  const std::vector<Terms>& step() {
    const TileJumps& backwards = search_.jumps_after(jumps_);
    const TileJumps& forwards = search_.jumps_after(--jumps_);
    frontier_.swap(old_frontier_);
    frontier_.clear();
    successors_.clear();
    Slot number = 0;
    for (auto first = old_frontier_.begin(), last = first; first != old_frontier_.end();) {
      const int level = first->source_level;
      for (; last != old_frontier_.end() && last->source_level == level; ++last)
        mark(*last, backwards, number);
      search_.for_each_group({level, jumps_}, [&](const CellGroup& group) {
        const CellSet cells = group.cells & marks_[group.tile].wanted;
        if (cells == 0) return;
        const bool is_water = (cells & search_.water(group.tile)) != 0;
        collect({cells, group.tile, is_water ? level - 1 : level}, forwards);
      });
      for (; first != last; ++first) erase(*first);
      marked_numbers_.resize(1);
    }
    return successors_;
  }

  /// Calls `visit(position)` for each cell of the frontier.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (const FrontierGroup& group : frontier_) {
      for (CellSet rest = group.cells; rest != 0; rest &= rest - 1)
        visit(search_.tiling().position_of(group.tile, first_bit(rest)));
    }
  }

 private:
  struct FrontierGroup {
    CellSet cells;
    TileIndex tile;
    int source_level;
  };
  /// One tile has these marks during a step.
  struct Marks {
    CellSet wanted;
    std::uint32_t numbers;  // This is its index in `marked_numbers_`, whose first entry is all zero.
  };

  void mark(const FrontierGroup& group, const TileJumps& jumps, Slot& last_number) {
    std::uint32_t& entry = marks_[group.tile].numbers;
    if (entry == 0) {
      entry = static_cast<std::uint32_t>(marked_numbers_.size());
      marked_numbers_.emplace_back();
    }
    std::array<Slot, cells_in_tile>& numbers = marked_numbers_[entry];
    for (CellSet rest = group.cells; rest != 0; rest &= rest - 1) numbers[first_bit(rest)] = ++last_number;
    const std::array<TileIndex, 4> corners = search_.tiling().corners(group.tile);
    const std::array<CellSet, 4> reach = jumps.landings(group.cells);
    for (std::size_t corner = 0; corner < 4; ++corner) marks_[corners[corner]].wanted |= reach[corner];
  }

  void collect(const FrontierGroup& group, const TileJumps& jumps) {
    frontier_.push_back(group);
    std::array<Slot, 4 * cells_in_tile> around;  // This holds the four corner tiles' numbers, side by side.
    Slot* end = around.data();
    for (const TileIndex corner : search_.tiling().corners(group.tile)) {
      end = std::copy_n(marked_numbers_[marks_[corner].numbers].data(), cells_in_tile, end);
    }
    for (CellSet rest = group.cells; rest != 0; rest &= rest - 1) {
      successors_.emplace_back();
      Terms& found = successors_.back();
      std::uint32_t size = 0;
      for (std::size_t jump = 0; jump < found.slots.size(); ++jump) {
        const Slot number = around[jumps.landing(first_bit(rest), jump)];
        found.slots[size] = number;  // A zero is overwritten, which spares a branch.
        size += number != 0 ? 1 : 0;
      }
      found.size = size;
    }
  }

  void erase(const FrontierGroup& group) {
    marks_[group.tile].numbers = 0;
    for (const TileIndex corner : search_.tiling().corners(group.tile)) marks_[corner].wanted = 0;
  }

  const SilverSearch& search_;
  int jumps_;
  std::vector<Marks> marks_;
  std::vector<std::array<Slot, cells_in_tile>> marked_numbers_{1};
  std::vector<FrontierGroup> frontier_;
  std::vector<FrontierGroup> old_frontier_;
  std::vector<Terms> successors_;
};

}  // namespace detail
}  // namespace lilypad
