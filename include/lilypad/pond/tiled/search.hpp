/// Finds the least (added lilypads, jumps) of each cell, up to the target: Dijkstra without a heap.
///
/// A jump's cost depends only on the cell entered. So if cells are expanded in order of cost, the first
/// cost that a cell is given is final. Cells of one cost are a *layer*, and layers with the same
/// lilypads a *level*. A layer's new lilypads belong to the next layer of this level; its new water
/// waits for the next level, already sorted by jumps. Those are the plain solver's two queues, a layer at a
/// time.
///
/// Time and memory O(cells): every cell is in one group, and every group is expanded once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/tiled/block_list.hpp"
#include "lilypad/pond/tiled/branchless_list.hpp"
#include "lilypad/pond/tiled/tile_jumps.hpp"
#include "lilypad/pond/tiled/tiles.hpp"
#include "lilypad/pond/tiled/tiling.hpp"

namespace lilypad {
namespace detail {

/// A group is the cells of one layer that lie in one tile.
struct CellGroup {
  CellSet cells;
  TileIndex tile;
};

class SilverSearch {
 public:
  explicit SilverSearch(const Pond& pond)
      : tiling_(pond), start_colour_(colour_of(pond.start())), tiles_(tiles_of(pond, tiling_)) {
    search(pond.start(), pond.target());
  }

  bool reached() const { return cost_.jumps != 0; }
  Cost cost() const { return cost_; }
  const Tiling& tiling() const { return tiling_; }
  CellSet water(TileIndex tile) const { return tiles_[tile].water; }

  /// Returns the table of jumps for the cells that are reached after this many jumps.
  const TileJumps& jumps_after(int jumps) const { return TileJumps::of_colour((start_colour_ + jumps) % 2); }

  /// Calls `visit(group)` for a layer that is cheaper than the target, with its lilypads before its water.
  /// Groups that reached no new cell are left out.
  template <class Visit>
  void for_each_group(Cost cost, Visit visit) const {
    const auto level = static_cast<std::size_t>(cost.lilypads);
    std::size_t layer = level_starts_[level];
    const std::size_t level_end =
        level + 1 < level_starts_.size() ? level_starts_[level + 1] : layers_.size();
    // A level's layers are in order of jumps, so a binary search finds the one that is wanted.
    for (std::size_t end = level_end; layer < end;) {
      const std::size_t middle = (layer + end) / 2;
      if (layers_[middle].jumps < cost.jumps) {
        layer = middle + 1;
      } else {
        end = middle;
      }
    }
    if (layer == level_end || layers_[layer].jumps != cost.jumps) return;
    const std::size_t end = layers_[layer].end;
    for (std::size_t group = layer == 0 ? 0 : layers_[layer - 1].end; group < end; ++group)
      visit(expanded_[group]);
  }

 private:
  /// Each layer's groups follow those of the layer before it, in one list, and end at `end`.
  struct PastLayer {
    int jumps;
    std::uint32_t end;
  };
  struct WaitingLayer {
    Cost cost;
    std::uint32_t end;
  };

  void search(Position start, Position target) {
    const CellGroup first{Tiling::cell_of(start), tiling_.tile_of(start)};
    tiles_[first.tile].unreached ^= first.cells;
    layer_.reset(1);
    layer_.push_if(first, true);
    const Tile& targets_tile = tiles_[tiling_.tile_of(target)];
    const CellSet targets_cell = Tiling::cell_of(target);
    for (Cost cost{0, 0}; layer_.size() != 0 || !waiting_.empty(); ++cost.jumps) {
      if (layer_.size() == 0) cost = waiting_.front().cost;
      if (!waiting_.empty() && waiting_.front().cost == cost) take_waiting_layer();
      jump(cost);
      settle(cost);
      if ((targets_tile.unreached & targets_cell) == 0) {
        cost_ = {cost.lilypads, cost.jumps + 1};
        return;
      }
    }
  }

  void take_waiting_layer() {
    const std::size_t end = waiting_.front().end;
    waiting_.pop_front();
    layer_.make_room(end - water_taken_);
    for (std::size_t group = water_taken_; group < end; ++group) layer_.push_if(water_[group], true);
    water_taken_ = end;
    water_.free_before(end);
  }

  /// Marks where the layer lands, and records those of its groups that reach a new cell.
  void jump(Cost cost) {
    const TileJumps& jumps = jumps_after(cost.jumps);
    const Tiling tiling = tiling_;  // The compiler knows that no store below can change a local copy.
    touched_.reset(4 * layer_.size());
    reaching_.reset(layer_.size());
    for (const CellGroup group : layer_) {
      const std::array<TileIndex, 4> corners = tiling.corners(group.tile);
      const std::array<CellSet, 4> reach = jumps.landings(group.cells);
      CellSet anywhere = 0;
      for (std::size_t corner = 0; corner < 4; ++corner) {
        Tile& tile = tiles_[corners[corner]];
        const CellSet fresh = reach[corner] & tile.unreached;
        const CellSet before = tile.landed;
        tile.landed = before | fresh;
        // NOLINTNEXTLINE(readability-implicit-bool-conversion): && would branch.
        touched_.push_if(corners[corner], (before == 0) & (fresh != 0));
        anywhere |= fresh;
      }
      reaching_.push_if(group, anywhere != 0);
    }
    if (reaching_.size() == 0) return;
    if (level_starts_.size() == static_cast<std::size_t>(cost.lilypads))
      level_starts_.push_back(static_cast<std::uint32_t>(layers_.size()));
    expanded_.append(reaching_.begin(), reaching_.end());
    layers_.push_back({cost.jumps, static_cast<std::uint32_t>(expanded_.size())});
  }

  /// Queues the marked cells: lilypads for this level, water for the next.
  void settle(Cost cost) {
    layer_.reset(touched_.size());
    new_water_.reset(touched_.size());
    for (const TileIndex index : touched_) {
      Tile& tile = tiles_[index];
      const CellSet water = tile.landed & tile.water;
      const CellSet lilypads = tile.landed ^ water;
      tile.unreached ^= tile.landed;
      tile.landed = 0;
      layer_.push_if({lilypads, index}, lilypads != 0);
      new_water_.push_if({water, index}, water != 0);
    }
    if (new_water_.size() == 0) return;
    water_.append(new_water_.begin(), new_water_.end());
    waiting_.push_back({{cost.lilypads + 1, cost.jumps + 1}, static_cast<std::uint32_t>(water_.size())});
  }

  Tiling tiling_;
  int start_colour_;
  std::vector<Tile> tiles_;
  BranchlessList<CellGroup> layer_;

  // These three serve one layer at a time, and are members only so that their memory is used again.
  BranchlessList<CellGroup> reaching_;   // These groups of the layer reach a new cell.
  BranchlessList<TileIndex> touched_;    // The new cells are in these tiles.
  BranchlessList<CellGroup> new_water_;  // These are the new cells that are water.

  // These three are the queue of water cells.
  BlockList<CellGroup> water_;
  std::size_t water_taken_ = 0;
  std::deque<WaitingLayer> waiting_;

  // These three record what has been expanded, in order of cost.
  BlockList<CellGroup> expanded_;
  BlockList<PastLayer> layers_;
  BlockList<std::uint32_t> level_starts_;  // These are indexes into `layers_`.

  Cost cost_{};
};

}  // namespace detail
}  // namespace lilypad
