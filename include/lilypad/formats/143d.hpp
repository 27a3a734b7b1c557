/// Input: `rows columns`. Output: the most knights.
#pragma once

#include <string>

#include "lilypad/formats/board_format.hpp"
#include "lilypad/puzzles/knights.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

constexpr int judge_knights_side = 1000;

struct KnightsFormat {
  template <class Reader>
  static Board read(Reader& reader, Limits limits) {
    return read_board(reader, limits == Limits::judge ? judge_knights_side : max_knights_side);
  }

  static std::string answer(const Board& board) {
    return std::to_string(solve_knights(board.rows, board.columns).knights) + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
