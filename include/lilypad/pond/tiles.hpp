/// A pond as sets of cells, tile by tile, ready to be searched.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/tiling.hpp"

namespace lilypad {
namespace detail {

struct Tile {
  CellSet unreached;  // Not rock, and not reached yet.
  CellSet landed;     // Reached by the layer that is being expanded.
  CellSet water;
};

/// Bit i says whether `eight[i]` is not `cell`.
inline CellSet other_than(Cell cell, const Cell* eight) {
  std::uint64_t bytes = 0;
  for (int byte = 0; byte < 8; ++byte) bytes |= static_cast<std::uint64_t>(eight[byte]) << (8 * byte);
  const std::uint64_t differences = bytes ^ (first_column * static_cast<std::uint64_t>(cell));
  const std::uint64_t flags = (differences + first_column * 0x7F) >> 7 & first_column;
  return flags * 0x0102040810204080 >> 56;  // The product gathers the flags in the top byte.
}

inline std::vector<Tile> tiles_of(const Pond& pond, const Tiling& tiling) {
  std::vector<Tile> tiles(tiling.size());
  std::vector<Cell> padded(static_cast<std::size_t>(pond.columns()) + 12, Cell::rock);
  Cell* const line = &padded[4];
  for (int row = 0; row < pond.rows(); ++row) {
    const Cell* const end = std::copy_n(&pond.cells()[pond.index({row, 0})], pond.columns(), line);
    for (const int cover : {0, 1}) {
      const int down = (row + 4 * cover) % 8;
      Tile* tile = &tiles[tiling.tile_of({row, 0}, cover)];
      for (const Cell* eight = cover == 0 ? line : line - 4; eight < end; eight += 8, ++tile) {
        const CellSet dry = other_than(Cell::water, eight);
        tile->unreached |= moved_down(other_than(Cell::rock, eight), down);
        tile->water |= moved_down(dry ^ 0xFF, down);
      }
    }
  }
  return tiles;
}

}  // namespace detail
}  // namespace lilypad
