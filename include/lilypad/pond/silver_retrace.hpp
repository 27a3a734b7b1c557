/// Walks back from the target, one jump at a time, over just the cells on optimal routes.
///
/// The scheme. A cell of cost (L, J) is entered from its neighbours in layer (L, J - 1) if it is a lilypad,
/// and in layer (L - 1, J - 1) if it is water; that L or L - 1 is its *source level*. The *front* is the
/// cells that optimal routes stand on after J jumps. A step back takes them one source level at a time:
///
/// 1. post: write their marks where neighbours can look them up, and note all their neighbours as wanted;
/// 2. collect: the wanted cells of that level's layer for J - 1 jumps join the new front, and each gets
///    a mark made from those posted around it;
/// 3. erase what was posted, since it means nothing to another level.
///
/// The invariant. Between steps nothing is posted or wanted, and the front is in order of falling source
/// level. A step keeps that order because a layer lists its lilypads before its water.
///
/// Each layer is looked through at most once, so time is O(cells).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "lilypad/pond/silver_search.hpp"

namespace lilypad {
namespace detail {

/// Gives each cell on an optimal route a mark, which `combine` makes from the marks of the cells that
/// can follow it on such a route. The target's mark is 1, and no mark may be 0.
class Retrace {
 public:
  using Mark = std::uint32_t;
  using Marks = std::array<Mark, 8>;

  /// The search must have reached the target.
  Retrace(const SilverSearch& search, Position target)
      : search_(search), jumps_(search.cost().jumps), posts_(search.tiling().size()) {
    const CellSet cell = Tiling::cell_of(target, jumps_);
    front_.patches.push_back({cell, search.tiling().tile_of(target, jumps_), search.cost().lilypads});
    front_.marks.push_back(1);
  }

  bool at_start() const { return jumps_ == 0; }

  /// Calls `combine(tile, bit, marks, number of marks)` for each cell that is one jump further back.
  template <class Combine>
  void step(Combine combine) {
    --jumps_;
    std::swap(front_, old_front_);
    front_.patches.clear();
    front_.marks.clear();
    const Mark* mark = old_front_.marks.data();
    const auto end = old_front_.patches.end();
    for (auto first = old_front_.patches.begin(), last = first; first != end;) {
      const int level = first->source_level;
      for (; last != end && last->source_level == level; ++last) mark = post(*last, mark);
      search_.for_each_patch({level, jumps_}, [&](const Patch& patch) {
        const CellSet cells = patch.cells & posts_[patch.tile].wanted;
        if (cells == 0) return;
        const bool is_water = (cells & search_.water(patch.tile)) != 0;
        this->collect({cells, patch.tile, is_water ? level - 1 : level}, combine);
      });
      for (; first != last; ++first) erase(*first);
      posted_marks_.resize(1);
    }
  }

 private:
  struct FrontPatch {
    CellSet cells;
    TileIndex tile;
    int source_level;
  };
  struct Front {
    std::vector<FrontPatch> patches;
    std::vector<Mark> marks;  // Patch by patch, and bit by bit.
  };
  /// What is posted on one tile.
  struct Post {
    CellSet wanted;
    std::uint32_t marks;  // Its entry in `posted_marks_`, of which the first is all zero.
  };

  /// Returns the end of the patch's marks.
  const Mark* post(const FrontPatch& patch, const Mark* mark) {
    std::uint32_t& entry = posts_[patch.tile].marks;
    if (entry == 0) {
      entry = static_cast<std::uint32_t>(posted_marks_.size());
      posted_marks_.emplace_back();
    }
    for (CellSet rest = patch.cells; rest != 0; rest &= rest - 1)
      posted_marks_[entry][first_bit(rest)] = *mark++;
    const std::array<TileIndex, 4> corners = search_.tiling().corners(patch.tile);
    const std::array<CellSet, 4> reach = corner_landings(patch.cells);
    for (std::size_t corner = 0; corner < 4; ++corner) posts_[corners[corner]].wanted |= reach[corner];
    return mark;
  }

  template <class Combine>
  void collect(const FrontPatch& patch, Combine& combine) {
    front_.patches.push_back(patch);
    const std::array<TileIndex, 4> corners = search_.tiling().corners(patch.tile);
    std::array<const Mark*, 4> posted{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
      posted[corner] = posted_marks_[posts_[corners[corner]].marks].data();
    }
    for (CellSet rest = patch.cells; rest != 0; rest &= rest - 1) {
      const std::size_t bit = first_bit(rest);
      Marks marks{};
      std::size_t size = 0;
      // The four corner tiles make a square of 16x16, with this tile in its middle.
      for (const Position to : jumps_from({static_cast<int>(bit / 8 + 4), static_cast<int>(bit % 8 + 4)})) {
        const auto row = static_cast<std::size_t>(to.row);
        const auto column = static_cast<std::size_t>(to.column);
        const Mark mark = posted[row / 8 * 2 + column / 8][row % 8 * 8 + column % 8];
        marks[size] = mark;
        size += mark != 0 ? 1 : 0;
      }
      front_.marks.push_back(combine(patch.tile, bit, marks, size));
    }
  }

  void erase(const FrontPatch& patch) {
    posts_[patch.tile].marks = 0;
    for (const TileIndex corner : search_.tiling().corners(patch.tile)) posts_[corner].wanted = 0;
  }

  const SilverSearch& search_;
  int jumps_;
  std::vector<Post> posts_;
  std::vector<std::array<Mark, 64>> posted_marks_{1};
  Front front_;
  Front old_front_;
};

}  // namespace detail
}  // namespace lilypad
