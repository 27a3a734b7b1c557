/// Walks back from the target, one jump at a time, over just the cells on optimal routes.
///
/// A cell of cost (L, J) is entered from its neighbours in layer (L, J - 1) if it is a lilypad, and in
/// layer (L - 1, J - 1) if it is water. Each layer is looked through at most once, so time is O(cells).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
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
      : search_(search), jumps_(search.cost().jumps), notes_(search.tiling().size()) {
    const CellSet cell = Tiling::cell_of(target, jumps_);
    front_.push_back({cell, search.tiling().tile_of(target, jumps_), search.cost().lilypads});
    marks_.push_back(1);
  }

  bool at_start() const { return jumps_ == 0; }

  /// Calls `combine(tile, bit, marks, number of marks)` for each cell that is one jump further back.
  template <class Combine>
  void step(Combine combine) {
    --jumps_;
    later_.swap(front_);
    later_marks_.swap(marks_);
    front_.clear();
    marks_.clear();
    const Mark* mark = later_marks_.data();
    for (auto first = later_.begin(), last = first; first != later_.end(); first = last) {
      const int level = first->source_level;
      for (; last != later_.end() && last->source_level == level; ++last) mark = post(*last, mark);
      find_sources(level, combine);
      for (; first != last; ++first) erase(*first);
      blocks_.resize(1);
    }
  }

 private:
  /// Cells of one tile that are entered from one level. Their marks are listed in the order of their bits.
  struct Group {
    CellSet cells;
    TileIndex tile;
    int source_level;
  };
  struct Note {
    CellSet wanted;       // Cells that are one jump from a posted cell.
    std::uint32_t block;  // The marks of the tile's posted cells; block 0 is empty.
  };

  const Mark* post(const Group& group, const Mark* mark) {
    std::uint32_t& block = notes_[group.tile].block;
    if (block == 0) {
      block = static_cast<std::uint32_t>(blocks_.size());
      blocks_.emplace_back();
    }
    for (CellSet rest = group.cells; rest != 0; rest &= rest - 1) blocks_[block][first_bit(rest)] = *mark++;
    const std::array<TileIndex, 4> corners = search_.tiling().corners(group.tile);
    const std::array<CellSet, 4> reach = corner_landings(group.cells);
    for (std::size_t corner = 0; corner < 4; ++corner) notes_[corners[corner]].wanted |= reach[corner];
    return mark;
  }

  void erase(const Group& group) {
    notes_[group.tile].block = 0;
    for (const TileIndex corner : search_.tiling().corners(group.tile)) notes_[corner].wanted = 0;
  }

  /// Lilypads go first and water second, which keeps the front sorted by falling source level.
  template <class Combine>
  void find_sources(int level, Combine& combine) {
    water_.clear();
    search_.for_each_patch({level, jumps_}, [&](const Patch& patch) {
      const CellSet cells = patch.cells & notes_[patch.tile].wanted;
      if (cells == 0) return;
      if ((cells & search_.water(patch.tile)) != 0) {
        water_.push_back({cells, patch.tile, level - 1});
      } else {
        this->mark_group({cells, patch.tile, level}, combine);
      }
    });
    for (const Group& group : water_) mark_group(group, combine);
  }

  template <class Combine>
  void mark_group(const Group& group, Combine& combine) {
    front_.push_back(group);
    const std::array<TileIndex, 4> corners = search_.tiling().corners(group.tile);
    std::array<const Mark*, 4> posted{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
      posted[corner] = blocks_[notes_[corners[corner]].block].data();
    }
    for (CellSet rest = group.cells; rest != 0; rest &= rest - 1) {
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
      marks_.push_back(combine(group.tile, bit, marks, size));
    }
  }

  const SilverSearch& search_;
  int jumps_;
  std::vector<Note> notes_;
  std::vector<std::array<Mark, 64>> blocks_{1};
  std::vector<Group> front_, later_, water_;
  std::vector<Mark> marks_, later_marks_;
};

}  // namespace detail
}  // namespace lilypad
