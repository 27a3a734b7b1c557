/// Where knights land from a tile, as tables that the compiler works out.
#pragma once

#include <array>
#include <cstddef>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/tiled/tiling.hpp"

namespace lilypad {
namespace detail {

/// One table serves all the tiles of one colour. Corners are in the order of `Tiling::corners`.
class TileJumps {
 public:
  static const TileJumps& of_colour(int colour);

  /// Returns the cells of one corner on which this cell can land.
  CellSet landings(std::size_t bit, std::size_t corner) const {
    return of_byte_[bit / 8][1U << bit % 8][corner];
  }

  /// Returns, for each corner, the cells on which any of these cells can land. It takes one look-up for each
  /// byte of the set.
  std::array<CellSet, 4> landings(CellSet cells) const {
    std::array<CellSet, 4> all{};
    for (std::size_t byte = 0; byte < 4; ++byte) {
      const CellSet* const some = of_byte_[byte][cells >> (8 * byte) & 0xFF];
      for (std::size_t corner = 0; corner < 4; ++corner) all[corner] |= some[corner];
    }
    return all;
  }

 private:
  constexpr explicit TileJumps(int colour) {
    for (std::size_t bit = 0; bit < cells_in_tile; ++bit) {
      // The four corners make a square of 16x16, with this tile in its middle.
      const Position from = place_in_tile(bit, colour);
      const std::array<Position, 8> around = jumps_from({from.row + 4, from.column + 4});
      CellSet* const alone = of_byte_[bit / 8][1U << bit % 8];
      // NOLINTNEXTLINE(modernize-loop-convert): C++14 cannot iterate over a std::array at compile time.
      for (std::size_t jump = 0; jump < around.size(); ++jump) {
        const Position to = around[jump];
        const std::size_t corner = (to.row < 8 ? 0U : 2U) + (to.column < 8 ? 0U : 1U);
        alone[corner] |= CellSet{1} << bit_of({to.row % 8, to.column % 8});
      }
    }
    for (auto& table : of_byte_) {
      for (std::size_t value = 1; value < 256; ++value) {
        const std::size_t rest = value & (value - 1);
        for (std::size_t corner = 0; corner < 4; ++corner)
          table[value][corner] = table[rest][corner] | table[value - rest][corner];
      }
    }
  }

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): C++14 cannot fill a std::array at compile time.
  alignas(16) CellSet of_byte_[4][256][4]{};
};

inline const TileJumps& TileJumps::of_colour(int colour) {
  static constexpr std::array<TileJumps, 2> tables{{TileJumps(0), TileJumps(1)}};
  return tables[static_cast<std::size_t>(colour)];
}

}  // namespace detail
}  // namespace lilypad
