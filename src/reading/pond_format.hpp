/// A pond as text: its size, then one line a row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "reading/grid_format.hpp"

namespace lilypad::app {

constexpr int judge_pond_side = 30;

struct BronzeInput {
  Pond pond;
  Jump jump;
};

/// These say where the start and the target were found, and are empty until then.
struct PondEnds {
  std::string start;
  std::string target;
};

/// A reader fills this row. It may write any cell directly, except the start and the target.
struct PondRow {
  GridSize size;
  int index;
  Cell* cells;
  PondEnds& ends;

  template <class Reader>
  void set(const Reader& reader, int column, std::int64_t value) const {
    const Cell cell = cells[column] = static_cast<Cell>(value);
    if (cell < Cell::start) return;
    const std::string name = cell == Cell::start ? "start (3)" : "target (4)";
    const std::string place = "row " + std::to_string(index + 1) + ", column " + std::to_string(column + 1);
    std::string& first = cell == Cell::start ? ends.start : ends.target;
    if (!first.empty()) reader.fail("expected one " + name + ", found two: " + first + " and " + place);
    first = place;
  }
};

/// Reads the rest of a pond, once the values on its first line have been read.
template <class Reader>
Pond read_pond_cells(Reader& reader, GridSize size) {
  reader.end_line();
  std::vector<Cell> cells(static_cast<std::size_t>(cells_of(size)));
  PondEnds ends;
  for (PondRow row{size, 0, cells.data(), ends}; row.index < size.rows;
       ++row.index, row.cells += size.columns) {
    reader.row(row);
    reader.end_line();
  }
  if (ends.start.empty()) reader.fail("expected a start (3) in the pond, found none");
  if (ends.target.empty()) reader.fail("expected a target (4) in the pond, found none");
  return {size.rows, size.columns, std::move(cells)};
}

}  // namespace lilypad::app
