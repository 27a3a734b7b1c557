/// Finds the least (added lilypads, jumps) of each cell, up to the target: Dijkstra without a heap.
///
/// A jump's cost depends only on the cell entered. So if cells are expanded in order of cost, the first
/// cost that a cell is given is final. Cells of one cost are a *layer*, and layers with the same
/// lilypads a *level*. A layer's new lilypads belong to the next layer of this level; its new water
/// waits for the next level, already sorted by jumps. Merging those two queues keeps the order.
///
/// Time and memory O(cells): every cell is in one patch, and every patch is expanded once.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <deque>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/tiles.hpp"
#include "lilypad/pond/tiling.hpp"
#include "lilypad/support/sieve.hpp"

namespace lilypad {
namespace detail {

struct Cost {
  int lilypads;
  int jumps;
};

/// Cells of one tile and one layer.
struct Patch {
  CellSet cells;
  TileIndex tile;
  int jumps;
};

class SilverSearch {
 public:
  explicit SilverSearch(const Pond& pond) : tiling_(pond), tiles_(tiles_of(pond, tiling_)) {
    search(pond.start(), pond.target());
  }

  bool reached() const { return cost_.jumps != 0; }
  Cost cost() const { return cost_; }
  const Tiling& tiling() const { return tiling_; }
  CellSet water(TileIndex tile) const { return tiles_[tile].water; }

  /// Visits the patches of a layer before the target's, except some that lead nowhere. Its lilypads come
  /// before its water.
  template <class Visit>
  void for_each_patch(Cost layer, Visit visit) const {
    const auto level = static_cast<std::size_t>(layer.lilypads);
    const auto end = history_.begin() + level_starts_[level + 1];
    auto patch = std::partition_point(history_.begin() + level_starts_[level], end,
                                      [&](const Patch& other) { return other.jumps < layer.jumps; });
    for (; patch != end && patch->jumps == layer.jumps; ++patch) visit(*patch);
  }

 private:
  void search(Position start, Position target) {
    std::deque<Patch> this_level;
    next_level_.push_back({Tiling::cell_of(start, 0), tiling_.tile_of(start, 0), 0});
    tiles_[next_level_.front().tile].unreached ^= next_level_.front().cells;
    for (int lilypads = 0; !next_level_.empty() && !reached(); ++lilypads) {
      this_level.swap(next_level_);
      while (!(layer_.empty() && this_level.empty()) && !reached()) {
        const int jumps = layer_.empty() ? this_level.front().jumps : layer_.front().jumps;
        for (; !this_level.empty() && this_level.front().jumps == jumps; this_level.pop_front()) {
          layer_.push_back(this_level.front());
        }
        jump();
        if ((tiles_[tiling_.tile_of(target, jumps + 1)].landed & Tiling::cell_of(target, jumps + 1)) != 0) {
          cost_ = {lilypads, jumps + 1};
        }
        settle(jumps + 1);
      }
      level_starts_.push_back(static_cast<std::ptrdiff_t>(history_.size()));
    }
  }

  /// Marks where the layer lands, and keeps its patches that got anywhere.
  void jump() {
    touched_.reset(4 * layer_.size());
    kept_.reset(layer_.size());
    for (const Patch& patch : layer_) {
      const std::array<TileIndex, 4> corners = tiling_.corners(patch.tile);
      const std::array<CellSet, 4> reach = corner_landings(patch.cells);
      CellSet anywhere = 0;
      for (std::size_t corner = 0; corner < 4; ++corner) {
        Tile& tile = tiles_[corners[corner]];
        const CellSet fresh = reach[corner] & tile.unreached;
        // NOLINTNEXTLINE(readability-implicit-bool-conversion): && would branch.
        touched_.offer(corners[corner], (tile.landed == 0) & (fresh != 0));
        tile.landed |= fresh;
        anywhere |= fresh;
      }
      kept_.offer(patch, anywhere != 0);
    }
    history_.insert(history_.end(), kept_.begin(), kept_.end());
  }

  /// Queues the marked cells: lilypads for this level, water for the next.
  void settle(int jumps) {
    kept_.reset(touched_.size());
    wet_.reset(touched_.size());
    for (const TileIndex index : touched_) {
      Tile& tile = tiles_[index];
      const CellSet water = tile.landed & tile.water;
      const CellSet lilypads = tile.landed ^ water;
      kept_.offer({lilypads, index, jumps}, lilypads != 0);
      wet_.offer({water, index, jumps}, water != 0);
      tile.unreached ^= tile.landed;
      tile.landed = 0;
    }
    layer_.assign(kept_.begin(), kept_.end());
    next_level_.insert(next_level_.end(), wet_.begin(), wet_.end());
  }

  Tiling tiling_;
  std::vector<Tile> tiles_;
  std::vector<Patch> layer_;
  std::deque<Patch> next_level_;
  std::deque<Patch> history_;  // In order of cost.
  std::vector<std::ptrdiff_t> level_starts_{0};
  Sieve<TileIndex> touched_;
  Sieve<Patch> kept_;
  Sieve<Patch> wet_;
  Cost cost_{};
};

}  // namespace detail
}  // namespace lilypad
