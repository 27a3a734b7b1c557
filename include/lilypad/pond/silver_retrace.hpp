/// Walks back from the target, one jump at a time, over just the cells on optimal routes.
///
/// The scheme. A cell of cost (L, J) is entered from its neighbours in layer (L, J - 1) if it is a lilypad,
/// and in layer (L - 1, J - 1) if it is water; that L or L - 1 is its *source level*. The *front* is the
/// cells that optimal routes stand on after J jumps, numbered from 1. A step back takes them one source
/// level at a time:
///
/// 1. post: write their numbers on their tiles, and note all their neighbours as wanted;
/// 2. collect: the wanted cells of that level's layer for J - 1 jumps join the new front, and each lists
///    the numbers that are posted around it;
/// 3. erase what was posted, since it means nothing to another level.
///
/// The invariant. Between steps nothing is posted or wanted, and the front is in order of falling source
/// level. A step keeps that order because a layer lists its lilypads before its water.
///
/// Each layer is looked through at most once, so time is O(cells).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lilypad/pond/silver_search.hpp"
#include "lilypad/support/count_table.hpp"

namespace lilypad {
namespace detail {

class Retrace {
 public:
  /// The search must have reached the target, which is the first front.
  Retrace(const SilverSearch& search, Position target)
      : search_(search), jumps_(search.cost().jumps), posts_(search.tiling().size()) {
    front_.push_back({Tiling::cell_of(target), search.tiling().tile_of(target), search.cost().lilypads});
  }

  bool at_start() const { return jumps_ == 0; }

  /// Moves the front one jump back. For each of its cells in order, returns the numbers that its
  /// successors on optimal routes had in the old front.
  const std::vector<Terms>& step() {
    const TileJumps& backwards = search_.jumps_after(jumps_);
    const TileJumps& forwards = search_.jumps_after(--jumps_);
    front_.swap(old_front_);
    front_.clear();
    successors_.clear();
    Slot number = 0;
    for (auto first = old_front_.begin(), last = first; first != old_front_.end();) {
      const int level = first->source_level;
      for (; last != old_front_.end() && last->source_level == level; ++last) post(*last, backwards, number);
      search_.for_each_patch({level, jumps_}, [&](const Patch& patch) {
        const CellSet cells = patch.cells & posts_[patch.tile].wanted;
        if (cells == 0) return;
        const bool is_water = (cells & search_.water(patch.tile)) != 0;
        collect({cells, patch.tile, is_water ? level - 1 : level}, forwards);
      });
      for (; first != last; ++first) erase(*first);
      posted_numbers_.resize(1);
    }
    return successors_;
  }

  /// Calls `visit(position)` for each cell of the front.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (const FrontPatch& patch : front_) {
      for (CellSet rest = patch.cells; rest != 0; rest &= rest - 1)
        visit(search_.tiling().position_of(patch.tile, first_bit(rest)));
    }
  }

 private:
  struct FrontPatch {
    CellSet cells;
    TileIndex tile;
    int source_level;
  };
  /// What is posted on one tile.
  struct Post {
    CellSet wanted;
    std::uint32_t numbers;  // Its entry in `posted_numbers_`, of which the first is all zero.
  };

  void post(const FrontPatch& patch, const TileJumps& jumps, Slot& last_number) {
    std::uint32_t& entry = posts_[patch.tile].numbers;
    if (entry == 0) {
      entry = static_cast<std::uint32_t>(posted_numbers_.size());
      posted_numbers_.emplace_back();
    }
    std::array<Slot, cells_in_tile>& numbers = posted_numbers_[entry];
    for (CellSet rest = patch.cells; rest != 0; rest &= rest - 1) numbers[first_bit(rest)] = ++last_number;
    const std::array<TileIndex, 4> corners = search_.tiling().corners(patch.tile);
    const std::array<CellSet, 4> reach = jumps.landings(patch.cells);
    for (std::size_t corner = 0; corner < 4; ++corner) posts_[corners[corner]].wanted |= reach[corner];
  }

  void collect(const FrontPatch& patch, const TileJumps& jumps) {
    front_.push_back(patch);
    std::array<Slot, 4 * cells_in_tile> around;  // The corners' numbers, side by side.
    Slot* end = around.data();
    for (const TileIndex corner : search_.tiling().corners(patch.tile)) {
      end = std::copy_n(posted_numbers_[posts_[corner].numbers].data(), cells_in_tile, end);
    }
    for (CellSet rest = patch.cells; rest != 0; rest &= rest - 1) {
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

  void erase(const FrontPatch& patch) {
    posts_[patch.tile].numbers = 0;
    for (const TileIndex corner : search_.tiling().corners(patch.tile)) posts_[corner].wanted = 0;
  }

  const SilverSearch& search_;
  int jumps_;
  std::vector<Post> posts_;
  std::vector<std::array<Slot, cells_in_tile>> posted_numbers_{1};
  std::vector<FrontPatch> front_;
  std::vector<FrontPatch> old_front_;
  std::vector<Terms> successors_;
};

}  // namespace detail
}  // namespace lilypad
