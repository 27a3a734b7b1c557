/// Cuts a pond into 8x8 tiles, so that one word is a set of cells that all jump at once.
///
/// Colour the pond like a chessboard: a knight changes colour on every jump. Each colour is covered with
/// tiles of its own, and the second cover is moved by half a tile both ways:
///
///     +-------+-------+
///     | A     |     B |    A knight goes at most two cells, so jumps from the dotted tile land in just
///     |   ....|....   |    A, B, C and D: its *corners*, in the other cover. Within one cover, they
///     +---:---+---:---+    would land in nine tiles.
///     |   :...|...:   |
///     | C     |     D |    A tile holds only the 32 cells of its cover's colour.
///     +-------+-------+
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "lilypad/pond/pond.hpp"

namespace lilypad {
namespace detail {

/// Bit 4 * row + column / 2 stands for that cell of a tile.
using CellSet = std::uint32_t;
using TileIndex = std::uint32_t;
constexpr std::size_t cells_in_tile = 32;

/// Returns 0 or 1. Tiles start at even rows and columns, so a position in a tile has the same colour as in
/// the pond.
constexpr int colour_of(Position position) { return (position.row + position.column) % 2; }

constexpr std::size_t bit_of(Position in_tile) {
  return 4 * static_cast<std::size_t>(in_tile.row) + static_cast<std::size_t>(in_tile.column / 2);
}

constexpr Position place_in_tile(std::size_t bit, int colour) {
  return {static_cast<int>(bit / 4),
          static_cast<int>(bit % 4 * 2) + (static_cast<int>(bit / 4) + colour) % 2};
}

/// Returns the index of the lowest bit of a set, which must not be empty.
inline std::size_t first_bit(CellSet cells) {
#ifdef __GNUC__
  return static_cast<std::size_t>(__builtin_ctz(cells));
#else
  std::size_t bit = 0;
  while ((cells >> bit & 1) == 0) ++bit;
  return bit;
#endif
}

/// Numbers the tiles like bricks in a wall. A new band of tiles starts every four rows, half a tile along
/// from the last, and of the other colour. So a tile's corners are always the same distances away:
///
///     |   0   |   1   |   2   |   3   |          stride 3
///         |   4   |   5   |   6   |
///     |   7   |   8   |   9   |  10   |          the corners of 5 are 1, 2, 8 and 9
///
/// The wall has a margin of rock, so that a jump needs no test for the pond's edge: every tile that
/// touches the pond has all four corners, and none of them wraps round to the other side.
class Tiling {
 public:
  /// The pond starts eight cells in. A band needs a tile for that, one for the columns that rounding down
  /// leaves over, and one for the right margin. Likewise, two bands start above row 0, and three
  /// more cover the rows left over and the corners below them.
  explicit Tiling(const Pond& pond)
      : stride_(static_cast<TileIndex>(pond.columns() / 8 + 3)),
        size_(static_cast<TileIndex>(pond.rows() / 4 + 5) * (stride_ + 1)) {}

  TileIndex size() const { return size_; }

  /// Returns the tiles up left, up right, down left and down right of this one.
  std::array<TileIndex, 4> corners(TileIndex tile) const {
    return {{tile - stride_ - 1, tile - stride_, tile + stride_, tile + stride_ + 1}};
  }

  /// Returns the tile of this colour that lies over a position.
  TileIndex tile_over(Position position, int colour) const {
    const auto down = static_cast<TileIndex>((position.row + 4 * colour) / 8 + 1);
    const auto across = static_cast<TileIndex>((position.column + 4 * colour) / 8 + 1);
    const TileIndex tile = down * (2 * stride_ + 1) + across;
    return colour == 0 ? tile : corners(tile)[0];
  }

  TileIndex tile_of(Position position) const { return tile_over(position, colour_of(position)); }

  static CellSet cell_of(Position position) {
    const int shift = 4 * colour_of(position);
    return CellSet{1} << bit_of({(position.row + shift) % 8, (position.column + shift) % 8});
  }

  Position position_of(TileIndex tile, std::size_t bit) const {
    const auto band = static_cast<int>(2 * tile / (2 * stride_ + 1));
    const auto along = static_cast<int>(2 * tile % (2 * stride_ + 1));
    const Position place = place_in_tile(bit, band % 2);
    return {4 * band - 8 + place.row, 4 * along - 8 + place.column};
  }

 private:
  TileIndex stride_;  // Two bands hold 2 * stride_ + 1 tiles.
  TileIndex size_;
};

}  // namespace detail
}  // namespace lilypad
