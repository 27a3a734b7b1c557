/// A pond as sets of cells, tile by tile, ready to be searched.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/tiled/tiling.hpp"

namespace lilypad {
namespace detail {

struct Tile {
  CellSet unreached;  // These cells are not rock, and have not been reached yet.
  CellSet landed;     // The layer that is being expanded has reached these cells.
  CellSet water;
};

/// Bit i says whether `eight[2 * i]` is not `cell`. The eight cells are compared at once, as bytes of a word.
inline CellSet cells_other_than(Cell cell, const Cell* eight) {
  constexpr std::uint64_t even_bytes = 0x0001000100010001;
  // Compilers make one load of this. GCC does that for a loop only at -O3.
  const auto byte = [eight](int index) { return static_cast<std::uint64_t>(eight[index]) << (8 * index); };
  const std::uint64_t bytes = byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
  const std::uint64_t differences = bytes ^ (even_bytes * static_cast<std::uint64_t>(cell));
  const std::uint64_t flags = (differences + even_bytes * 0x7F) >> 7 & even_bytes;
  return static_cast<CellSet>(flags * 0x1000200040008000 >> 60);  // The product gathers the flags at the top.
}

inline std::vector<Tile> tiles_of(const Pond& pond, const Tiling& tiling) {
  std::vector<Tile> tiles(tiling.size());
  // This holds each row in turn, with rock on both sides for the tiles that stick out.
  std::vector<Cell> padded(static_cast<std::size_t>(pond.columns()) + 12, Cell::rock);
  Cell* const line = &padded[4];
  for (int row = 0; row < pond.rows(); ++row) {
    const Cell* const end = std::copy_n(&pond.cells()[pond.index({row, 0})], pond.columns(), line);
    for (const int colour : {0, 1}) {
      const std::size_t first = bit_of({(row + 4 * colour) % 8, 0});
      Tile* tile = &tiles[tiling.tile_over({row, 0}, colour)];
      for (const Cell* eight = line + ((row + colour) % 2 - 4 * colour); eight < end; eight += 8, ++tile) {
        const CellSet not_water = cells_other_than(Cell::water, eight);
        tile->unreached |= cells_other_than(Cell::rock, eight) << first;
        tile->water |= (not_water ^ 0xF) << first;
      }
    }
  }
  return tiles;
}

}  // namespace detail
}  // namespace lilypad
