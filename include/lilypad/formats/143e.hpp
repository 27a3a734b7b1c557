/// Input: `rows columns`. Output: the most pieces, then a layout with that many.
#pragma once

#include <string>

#include "lilypad/formats/board_format.hpp"
#include "lilypad/puzzles/t_packing.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

constexpr int judge_packing_side = 9;

struct PackingFormat {
  template <class Reader>
  static Board read(Reader& reader, Limits limits) {
    return read_board(reader, limits == Limits::judge ? judge_packing_side : max_packing_side);
  }

  static std::string answer(const Board& board) {
    const PackingAnswer packing = solve_t_packing(board.rows, board.columns);
    std::string text = std::to_string(packing.pieces) + '\n';
    for (const std::string& row : packing.layout) text += row + '\n';
    return text;
  }
};

}  // namespace detail
}  // namespace lilypad
