/// Cuts a pond into 8x8 tiles, so that one 64-bit word is a set of cells that all jump at once.
///
/// The pond is covered twice, with the second cover moved by half a tile both ways:
///
///     +-------+-------+
///     | A     |     B |    A knight goes at most two cells, so jumps from the dotted tile land in just
///     |   ....|....   |    A, B, C and D: its *corners*, in the other cover. Within one cover, they
///     +---:---+---:---+    would land in nine tiles.
///     |   :...|...:   |
///     | C     |     D |    Even jumps use one cover and odd jumps the other. A knight changes colour on
///     +-------+-------+    every jump, so routes meet each cell in one cover only.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "lilypad/pond/pond.hpp"

namespace lilypad {
namespace detail {

/// Bit 8 * row + column stands for that cell of a tile.
using CellSet = std::uint64_t;
using TileIndex = std::uint32_t;
constexpr CellSet first_column = 0x0101010101010101;

/// Cells that move off the tile are lost. Negative distances go up or left.
constexpr CellSet moved_down(CellSet cells, int rows) {
  return rows >= 0 ? cells << (8 * rows) : cells >> (8 * -rows);
}
constexpr CellSet moved_right(CellSet cells, int columns) {
  return columns >= 0 ? (cells & (first_column * (0xFFU >> columns))) << columns
                      : (cells >> -columns) & (first_column * (0xFFU >> -columns));
}

/// Where knights on `cells` can land, once the whole picture has moved by (Down, Right).
template <int Down, int Right>
constexpr CellSet landings(CellSet cells) {
  const CellSet one_across = moved_right(cells, Right - 1) | moved_right(cells, Right + 1);
  const CellSet two_across = moved_right(cells, Right - 2) | moved_right(cells, Right + 2);
  return moved_down(one_across, Down - 2) | moved_down(one_across, Down + 2) |
         moved_down(two_across, Down - 1) | moved_down(two_across, Down + 1);
}

/// Where they land in each of the tiles that `Tiling::corners` lists.
constexpr std::array<CellSet, 4> corner_landings(CellSet cells) {
  return {{landings<4, 4>(cells), landings<4, -4>(cells), landings<-4, 4>(cells), landings<-4, -4>(cells)}};
}

/// The lowest bit of a set that is not empty.
inline std::size_t first_bit(CellSet cells) {
#ifdef __GNUC__
  return static_cast<std::size_t>(__builtin_ctzll(cells));
#else
  std::size_t bit = 0;
  while ((cells >> bit & 1) == 0) ++bit;
  return bit;
#endif
}

/// Numbers the tiles like bricks in a wall: a course every four rows, each half a tile along from the
/// last. So a tile's corners are always the same distances away:
///
///     |   0   |   1   |   2   |   3   |          stride 3
///         |   4   |   5   |   6   |
///     |   7   |   8   |   9   |  10   |          the corners of 5 are 1, 2, 8 and 9
///
/// The wall has a margin of rock, so that a jump needs no test for the pond's edge: every tile that
/// touches the pond has all four corners, and none of them wraps round to the other side.
class Tiling {
 public:
  /// The pond starts eight cells in. A course needs a tile for that, one for the columns that rounding down
  /// leaves over, and one for the right margin. Likewise, two courses start above row 0, and three
  /// more cover the rows left over and the corners below them.
  explicit Tiling(const Pond& pond)
      : stride_(static_cast<TileIndex>(pond.columns() / 8 + 3)),
        size_(static_cast<TileIndex>(pond.rows() / 4 + 5) * (stride_ + 1)) {}

  TileIndex size() const { return size_; }

  /// Up left, up right, down left, down right.
  std::array<TileIndex, 4> corners(TileIndex tile) const {
    return {{tile - stride_ - 1, tile - stride_, tile + stride_, tile + stride_ + 1}};
  }

  /// The tile that holds `position` in the cover that is used after this many jumps.
  TileIndex tile_of(Position position, int jumps) const {
    const int shift = jumps % 2 * 4;
    const auto down = static_cast<TileIndex>((position.row + shift) / 8 + 1);
    const auto across = static_cast<TileIndex>((position.column + shift) / 8 + 1);
    const TileIndex tile = down * (2 * stride_ + 1) + across;
    return shift == 0 ? tile : corners(tile)[0];
  }

  static CellSet cell_of(Position position, int jumps) {
    const int shift = jumps % 2 * 4;
    return CellSet{1} << ((position.row + shift) % 8 * 8 + (position.column + shift) % 8);
  }

  Position position_of(TileIndex tile, std::size_t bit) const {
    const auto course = static_cast<int>(2 * tile / (2 * stride_ + 1));
    const auto along = static_cast<int>(2 * tile % (2 * stride_ + 1));
    return {4 * course - 8 + static_cast<int>(bit / 8), 4 * along - 8 + static_cast<int>(bit % 8)};
  }

 private:
  TileIndex stride_;  // Two courses hold 2 * stride_ + 1 tiles.
  TileIndex size_;
};

}  // namespace detail
}  // namespace lilypad
