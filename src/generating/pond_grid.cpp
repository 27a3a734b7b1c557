#include "generating/pond_grid.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generating/numbers.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"

namespace lilypad::app {

PondGrid::PondGrid(int height, int width, Cell fill)
    : lines(static_cast<std::size_t>(height), std::vector<Cell>(static_cast<std::size_t>(width), fill)) {}

PondGrid::PondGrid(const Pond& pond, std::optional<Jump> header_jump) : jump(header_jump) {
  for (auto first = pond.cells().begin(); first != pond.cells().end(); first += pond.columns()) {
    lines.emplace_back(first, first + pond.columns());
  }
}

std::vector<Position> PondGrid::positions_of(Cell kind) const {
  std::vector<Position> places;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    for (std::size_t column = 0; column < lines[row].size(); ++column) {
      if (lines[row][column] == kind) places.push_back({static_cast<int>(row), static_cast<int>(column)});
    }
  }
  return places;
}

Pond PondGrid::pond() const {
  std::vector<Cell> cells;
  for (const std::vector<Cell>& line : lines) cells.insert(cells.end(), line.begin(), line.end());
  return {rows(), columns(), std::move(cells)};
}

std::string PondGrid::text() const {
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

}  // namespace lilypad::app
