/// The grid that the three pond problems share.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "lilypad/support/range.hpp"

namespace lilypad {

/// Cells are numbered as in the input. The start and the target are lilypads too.
enum class Cell : std::uint8_t { water, lilypad, rock, start, target };

/// Rows and columns count from zero, at the top left.
struct Position {
  int row;
  int column;
};

inline bool operator==(Position left, Position right) {
  return left.row == right.row && left.column == right.column;
}
inline bool operator!=(Position left, Position right) { return !(left == right); }

constexpr int max_pond_side = 5000;

namespace detail {
constexpr Range cell_values{0, static_cast<int>(Cell::target)};
}  // namespace detail

class Pond {
 public:
  /// Takes the cells row by row. Throws std::invalid_argument unless the sides are 1 to
  /// `max_pond_side`, the cells fill them, and there is exactly one start and one target.
  Pond(int rows, int columns, std::vector<Cell> cells)
      : rows_(rows), columns_(columns), cells_(std::make_shared<const std::vector<Cell>>(std::move(cells))) {
    detail::require_within("the number of rows", rows, {1, max_pond_side});
    detail::require_within("the number of columns", columns, {1, max_pond_side});
    if (cells_->size() != index({rows, 0})) throw std::invalid_argument("a pond needs rows x columns cells");
    find_ends();
    if (start_.row < 0 || target_.row < 0) throw std::invalid_argument("a pond needs a start and a target");
  }

  /// Copies share their cells, so a move is just a copy, and leaves the pond whole.
  Pond(const Pond&) = default;
  Pond& operator=(const Pond&) = default;

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  Position start() const { return start_; }
  Position target() const { return target_; }
  const std::vector<Cell>& cells() const { return *cells_; }

  bool contains(Position position) const {
    return 0 <= position.row && position.row < rows_ && 0 <= position.column && position.column < columns_;
  }

  /// The position must be inside the pond.
  std::size_t index(Position position) const {
    const int cell = position.row * columns_ + position.column;
    return static_cast<std::size_t>(cell);
  }

  /// Everything outside the pond is rock.
  Cell at(Position position) const { return contains(position) ? cells()[index(position)] : Cell::rock; }

 private:
  void find_ends() {
    // Most blocks have neither the start nor the target. With a fixed length, the loop that finds that out is
    // vectorised even at -O2.
    constexpr std::size_t block = 64;
    const std::vector<Cell>& all = cells();
    for (std::size_t first = 0; first < all.size(); first += block) {
      if (first + block <= all.size()) {
        std::uint8_t highest = 0;
        for (std::size_t offset = 0; offset < block; ++offset)
          highest = std::max(highest, static_cast<std::uint8_t>(all[first + offset]));
        if (static_cast<Cell>(highest) < Cell::start) continue;
      }
      for (std::size_t cell = first; cell < std::min(first + block, all.size()); ++cell) {
        if (all[cell] >= Cell::start) record_end(all[cell], static_cast<int>(cell));
      }
    }
  }

  void record_end(Cell cell, int place) {
    detail::require_within("a cell", static_cast<int>(cell), detail::cell_values);
    Position& end = cell == Cell::start ? start_ : target_;
    if (end.row >= 0) throw std::invalid_argument("a pond has only one start and one target");
    end = {place / columns_, place % columns_};
  }

  int rows_;
  int columns_;
  std::shared_ptr<const std::vector<Cell>> cells_;
  Position start_{-1, -1};
  Position target_{-1, -1};
};

namespace detail {

/// Returns the eight cells that are `one` away along one axis and `other` along the other.
constexpr std::array<Position, 8> jumps_from(Position from, int one = 1, int other = 2) {
  return {{{from.row - other, from.column - one},
           {from.row - other, from.column + one},
           {from.row - one, from.column - other},
           {from.row - one, from.column + other},
           {from.row + one, from.column - other},
           {from.row + one, from.column + other},
           {from.row + other, from.column - one},
           {from.row + other, from.column + one}}};
}

}  // namespace detail
}  // namespace lilypad
