/// A grid of cells that, unlike a Pond, can be changed and need not be valid.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generating/numbers.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

struct PondGrid {
  PondGrid(int height, int width, Cell fill)
      : lines(static_cast<std::size_t>(height), std::vector<Cell>(static_cast<std::size_t>(width), fill)) {}

  explicit PondGrid(const Pond& pond, std::optional<Jump> header_jump = {}) : jump(header_jump) {
    for (auto first = pond.cells().begin(); first != pond.cells().end(); first += pond.columns()) {
      lines.emplace_back(first, first + pond.columns());
    }
  }

  int rows() const { return static_cast<int>(lines.size()); }
  int columns() const { return lines.empty() ? 0 : static_cast<int>(lines[0].size()); }
  bool contains(Position position) const {
    return 0 <= position.row && position.row < rows() && 0 <= position.column && position.column < columns();
  }
  Cell& at(Position position) {
    return lines[static_cast<std::size_t>(position.row)][static_cast<std::size_t>(position.column)];
  }

  std::array<Position, 8> jumps_from(Position from) const {
    return jump ? detail::jumps_from(from, jump->one(), jump->other()) : detail::jumps_from(from);
  }

  /// Returns the positions in reading order.
  std::vector<Position> positions_of(Cell kind) const {
    std::vector<Position> places;
    for (std::size_t row = 0; row < lines.size(); ++row) {
      for (std::size_t column = 0; column < lines[row].size(); ++column) {
        if (lines[row][column] == kind) places.push_back({static_cast<int>(row), static_cast<int>(column)});
      }
    }
    return places;
  }

  Pond pond() const {
    std::vector<Cell> cells;
    for (const std::vector<Cell>& line : lines) cells.insert(cells.end(), line.begin(), line.end());
    return {rows(), columns(), std::move(cells)};
  }

  std::string text() const {
    std::string text =
        jump ? line_of({rows(), columns(), jump->one(), jump->other()}) : line_of({rows(), columns()});
    for (const std::vector<Cell>& line : lines) {
      for (const Cell cell : line) {
        text += static_cast<char>('0' + static_cast<int>(cell));
        text += ' ';
      }
      text.back() = '\n';
    }
    return text;
  }

  std::vector<std::vector<Cell>> lines;
  std::optional<Jump> jump;  // Only a Bronze pond has this, in its header.
};

/// The simplifications shorten the route, drop rows and columns, turn cells into water or rock, and clear the
/// edges, in that order. They refer to `pond`, so it must outlive them.
std::vector<Simplification> simpler_ponds(const Pond& pond, std::optional<Jump> jump);

inline std::vector<Simplification> simpler_knight_ponds(const Case& test) {
  return simpler_ponds(test.as<Pond>(), {});
}

}  // namespace lilypad::app
