/// Finds the jumps of optimal routes between two frontiers that are one jump apart, in either direction.
///
/// The cells of a frontier are numbered from 1, in order. Two neighbours are linked if the earlier one's
/// level is the later one's source level. So, one such level at a time, the old frontier's numbers are
/// written on their tiles, each cell of the new frontier lists the numbers around it, and the tiles are
/// wiped.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lilypad/pond/tiled/count_table.hpp"
#include "lilypad/pond/tiled/frontiers.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "lilypad/pond/tiled/tile_jumps.hpp"
#include "lilypad/pond/tiled/tiling.hpp"

namespace lilypad {
namespace detail {

class FrontierLinks {
 public:
  explicit FrontierLinks(const SilverSearch& search) : search_(search), entries_(search.tiling().size()) {}

  /// For each cell of the frontier after `new_jumps`, returns the numbers of the cells that it is linked to
  /// in the frontier after `old_jumps`.
  const std::vector<Terms>& between(Frontiers& frontiers, int old_jumps, int new_jumps) {
    // A jump is made from the earlier cell's level, which is the later cell's source level. So that one level
    // is how both of its ends are found.
    const bool is_forward = old_jumps < new_jumps;
    const auto jump_level = [&](std::size_t index, bool is_earlier) {
      const FrontierGroup& group = frontiers.group(index);
      return is_earlier ? group.level : group.source_level;
    };
    Frontier old = frontiers.after(old_jumps);
    Frontier rest = frontiers.after(new_jumps);
    const TileJumps& jumps = search_.jumps_after(new_jumps);
    links_.clear();
    Slot number = 0;
    // Both frontiers have the same such levels, since every cell of either has a jump to or from the other.
    // And both list them from high to low. So each run of one level in the old frontier meets its own in the
    // new.
    for (std::size_t last = old.first; old.first != old.end;) {
      const int level = jump_level(last, is_forward);
      for (; last != old.end && jump_level(last, is_forward) == level; ++last)
        write_numbers(frontiers.group(last), number);
      for (; rest.first != rest.end && jump_level(rest.first, !is_forward) == level; ++rest.first)
        list_numbers_around(frontiers.group(rest.first), jumps);
      for (; old.first != last; ++old.first) entries_[frontiers.group(old.first).tile] = 0;
      entries_used_ = 1;
    }
    return links_;
  }

 private:
  /// Only the numbers of `cells` are valid.
  struct NumberedTile {
    CellSet cells;
    std::array<Slot, cells_in_tile> numbers;
  };

  void write_numbers(const FrontierGroup& group, Slot& last_number) {
    std::uint32_t& entry = entries_[group.tile];
    if (entry == 0) {
      entry = entries_used_++;
      if (entry == tiles_.size()) tiles_.emplace_back();
      tiles_[entry].cells = 0;
    }
    NumberedTile& tile = tiles_[entry];
    tile.cells |= group.cells;
    for (CellSet rest = group.cells; rest != 0; rest &= rest - 1)
      tile.numbers[first_bit(rest)] = ++last_number;
  }

  void list_numbers_around(const FrontierGroup& group, const TileJumps& jumps) {
    const std::array<TileIndex, 4> corners = search_.tiling().corners(group.tile);
    std::array<const NumberedTile*, 4> around{};
    for (std::size_t corner = 0; corner < 4; ++corner) around[corner] = &tiles_[entries_[corners[corner]]];
    for (CellSet rest = group.cells; rest != 0; rest &= rest - 1) {
      links_.emplace_back();
      Terms& found = links_.back();
      std::uint32_t size = 0;
      for (std::size_t corner = 0; corner < 4; ++corner) {
        for (CellSet linked = jumps.landings(first_bit(rest), corner) & around[corner]->cells; linked != 0;
             linked &= linked - 1)
          found.slots[size++] = around[corner]->numbers[first_bit(linked)];
      }
      found.size = size;
    }
  }

  const SilverSearch& search_;
  /// This has each tile's index in `tiles_`, whose first entry has no cells.
  std::vector<std::uint32_t> entries_;
  std::vector<NumberedTile> tiles_{1};
  std::uint32_t entries_used_ = 1;
  std::vector<Terms> links_;
};

}  // namespace detail
}  // namespace lilypad
