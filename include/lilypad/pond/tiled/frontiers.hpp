/// Prunes the search's layers to the cells on optimal routes, by walking back from the target.
///
/// A *frontier* is the cells that optimal routes stand on after some number J of jumps. A cell of cost (L, J)
/// is entered from its neighbours in layer (L, J - 1) if it is a lilypad, and in layer (L - 1, J - 1) if it
/// is water; that L or L - 1 is its *source level*. So for each source level in a frontier, the cells of that
/// level's layer that are a jump away belong to the frontier before it.
///
/// Along a frontier, neither the level nor the source level ever rises, because a layer lists its lilypads
/// before its water. Each layer is looked through at most once, so time is O(cells).
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/tiled/block_list.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "lilypad/pond/tiled/tile_jumps.hpp"
#include "lilypad/pond/tiled/tiling.hpp"

namespace lilypad {
namespace detail {

struct FrontierGroup {
  CellSet cells;
  TileIndex tile;
  int level;
  int source_level;
};

/// A frontier is the groups from index `first` to just before `end`.
struct Frontier {
  std::size_t first;
  std::size_t end;
};

class Frontiers {
 public:
  /// The search must have reached the target, which is the last frontier.
  Frontiers(const SilverSearch& search, Position target)
      : search_(search), earliest_(search.cost().jumps), wanted_(search.tiling().size()) {
    const int level = search.cost().lilypads;
    groups_.push_back({Tiling::cell_of(target), search.tiling().tile_of(target), level, level});
    ends_.push_back(0);
    ends_.push_back(1);
  }

  /// Returns the frontier after this many jumps. Pruning goes only as far back as has been asked for.
  Frontier after(int jumps) {
    while (earliest_ > jumps) prune_one_more();
    return {ends_[index_of(jumps)], ends_[index_of(jumps) + 1]};
  }

  const FrontierGroup& group(std::size_t index) const { return groups_[index]; }

  /// Returns the number of cells in the frontiers that lie strictly between these two.
  std::uint64_t cells_between(int earlier, int later) {
    std::uint64_t cells = 0;
    const std::size_t end = after(earlier).first;
    for (std::size_t index = after(later).end; index < end; ++index)
      cells += std::bitset<cells_in_tile>(groups_[index].cells).count();
    return cells;
  }

  /// Frees the frontiers that come after this one. They must not be used again.
  void free_later_than(int jumps) {
    groups_.free_before(ends_[index_of(jumps)]);
    ends_.free_before(index_of(jumps));
  }

 private:
  std::size_t index_of(int jumps) const { return static_cast<std::size_t>(search_.cost().jumps - jumps); }

  void prune_one_more() {
    const TileJumps& jumps = search_.jumps_after(earliest_);
    const Tiling tiling = search_.tiling();
    const std::size_t end = groups_.size();
    std::size_t first = ends_[index_of(earliest_--)];
    for (std::size_t last = first; first != end;) {
      const int level = groups_[first].source_level;
      for (; last != end && groups_[last].source_level == level; ++last) {
        const std::array<TileIndex, 4> corners = tiling.corners(groups_[last].tile);
        const std::array<CellSet, 4> reach = jumps.landings(groups_[last].cells);
        for (std::size_t corner = 0; corner < 4; ++corner) wanted_[corners[corner]] |= reach[corner];
      }
      keep_wanted_cells(level);
      for (; first != last; ++first) {
        for (const TileIndex corner : tiling.corners(groups_[first].tile)) wanted_[corner] = 0;
      }
    }
    ends_.push_back(static_cast<std::uint32_t>(groups_.size()));
  }

  void keep_wanted_cells(int level) {
    search_.for_each_group({level, earliest_}, [&](const CellGroup& group) {
      const CellSet cells = group.cells & wanted_[group.tile];
      if (cells == 0) return;
      const bool is_water = (cells & search_.water(group.tile)) != 0;
      groups_.push_back({cells, group.tile, level, is_water ? level - 1 : level});
    });
  }

  const SilverSearch& search_;
  int earliest_;                 // The frontiers from this many jumps on are known.
  std::vector<CellSet> wanted_;  // These cells of each tile are a jump from the groups of one source level.
  // These two hold the frontiers, from the target back.
  BlockList<FrontierGroup> groups_;
  BlockList<std::uint32_t> ends_;
};

}  // namespace detail
}  // namespace lilypad
