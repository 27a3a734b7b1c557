/// A grid's size as text: its rows, then its columns. A pond starts with one, and a board is nothing else.
#pragma once

#include <cstdint>

#include "lilypad/support/range.hpp"

namespace lilypad::app {

struct GridSize {
  int rows;
  int columns;
};

inline std::int64_t cells_of(const GridSize& size) { return std::int64_t{size.rows} * size.columns; }

template <class Reader>
GridSize read_grid_size(Reader& reader, int judge_side, int solver_side) {
  const detail::Range sides{1, Reader::has_judge_limits ? judge_side : solver_side};
  const auto rows = static_cast<int>(reader.integer("the number of rows", sides));
  return {rows, static_cast<int>(reader.integer("the number of columns", sides))};
}

template <class Reader>
GridSize read_board(Reader& reader, int judge_side, int solver_side) {
  const GridSize board = read_grid_size(reader, judge_side, solver_side);
  reader.end_line();
  return board;
}

}  // namespace lilypad::app
