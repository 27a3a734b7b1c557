/// A board's size as text: `rows columns`.
#pragma once

#include <cstdint>

namespace lilypad::app {

struct Board {
  int rows;
  int columns;
};

inline std::int64_t cells_of(const Board& board) { return std::int64_t{board.rows} * board.columns; }

template <class Reader>
Board read_board(Reader& reader, int max_side) {
  const auto rows = static_cast<int>(reader.integer("the number of rows", {1, max_side}));
  const auto columns = static_cast<int>(reader.integer("the number of columns", {1, max_side}));
  reader.end_line();
  return {rows, columns};
}

}  // namespace lilypad::app
