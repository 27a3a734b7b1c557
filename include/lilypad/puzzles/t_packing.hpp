/// Codeforces 143E: the most T-pentominoes that fit on a board.
///
/// The most pieces is the least *waste*, or empty cells. A scan goes through the cells in reading order,
/// and either wastes the first open cell or starts a piece there. Every piece has one first cell, so the
/// scan meets every packing. It runs with a budget of 0, 1, 2, ... waste, so the first packing is optimal.
/// Three facts cut the search:
///
/// 1. What the scan can still do depends only on its place, the cells covered ahead of it and the budget
///    left. If that failed once, it fails again with the same budget or less.
/// 2. A failed run with budget w shows how far any packing can get with w waste: reach(w) cells. A packing
///    turned upside down is a packing too, so its *last* cells obey the same bound. A scan with w left
///    and more than reach(w) cells to go is lost.
/// 3. A whole packing wastes the number of cells, less a multiple of five.
///
/// Runs are exhaustive until one passes the middle, which gives fact 2 for the whole second half. Later
/// runs use facts 2 and 3. Time is exponential in the width.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "lilypad/support/range.hpp"

namespace lilypad {

/// The largest board takes 25 pieces, so there are enough letters to name them.
constexpr int max_packing_side = 12;

struct PackingAnswer {
  int pieces = 0;
  std::vector<std::string> layout;  // In each row, '.' is empty, and the pieces are 'A', 'B' and so on.
};

namespace detail {

class TPacker {
 public:
  TPacker(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns), stride_(columns + 1) {
    const std::size_t down = stride_;
    if (columns >= 3) {
      shapes_ = {cells_at({{0, 1, 2, down + 1, 2 * down + 1}}),
                 cells_at({{0, down, 2 * down - 1, 2 * down, 2 * down + 1}}),
                 cells_at({{0, down, down + 1, down + 2, 2 * down}}),
                 cells_at({{0, down - 2, down - 1, down, 2 * down}})};
    }
    board_from_.resize(rows * stride_ + 1);
    for (std::size_t place = rows * stride_; place-- > 0;) {
      board_from_[place] = board_from_[place + 1] << 1 | (place % stride_ < columns ? 1U : 0U);
    }
  }

  PackingAnswer solve() {
    const std::size_t cells = rows_ * columns_;
    for (std::size_t waste = 0;; ++waste) {
      if (past_middle_ && (cells - waste) % 5 != 0) continue;
      if (scan(0, 0, waste)) return draw();
      if (!past_middle_) reach_.push_back(farthest_);
      past_middle_ = 2 * farthest_ >= cells;
    }
  }

 private:
  /// Bit i is the cell i places after the scan's. Each row is followed by one place that is off the
  /// board, which stops a piece from wrapping round. A piece spans under 32 places.
  using Window = std::uint64_t;

  struct Piece {
    std::size_t place;
    Window shape;
  };

  static Window cells_at(const std::array<std::size_t, 5>& offsets) {
    Window cells = 0;
    for (const std::size_t offset : offsets) cells |= Window{1} << offset;
    return cells;
  }

  /// Says whether the rest of the board can be packed within the budget. If so, it adds those pieces to
  /// `pieces_`, last first.
  // NOLINTNEXTLINE(misc-no-recursion): at most one level a cell.
  bool scan(std::size_t place, Window covered, std::size_t budget) {
    if ((board_from_[place] & ~covered) == 0) return true;
    for (; (board_from_[place] & ~covered & 1) == 0; covered >>= 1) ++place;
    const std::size_t passed = place - place / stride_;
    farthest_ = std::max(farthest_, passed);
    if (past_middle_ && budget < reach_.size() && rows_ * columns_ - passed > reach_[budget]) return false;

    std::size_t& least_untried = untried_budget_[Window{place} << 32 | covered];
    if (budget < least_untried) return false;
    least_untried = budget + 1;

    const Window open = board_from_[place] & ~covered;
    for (const Window shape : shapes_) {
      if ((open & shape) != shape || !scan(place, covered | shape, budget)) continue;
      pieces_.push_back({place, shape});
      return true;
    }
    return budget > 0 && scan(place, covered | 1, budget - 1);
  }

  PackingAnswer draw() const {
    PackingAnswer answer{0, std::vector<std::string>(rows_, std::string(columns_, '.'))};
    for (auto piece = pieces_.rbegin(); piece != pieces_.rend(); ++piece, ++answer.pieces) {
      std::size_t place = piece->place;
      for (Window rest = piece->shape; rest != 0; rest >>= 1, ++place) {
        if ((rest & 1) != 0)
          answer.layout[place / stride_][place % stride_] = static_cast<char>('A' + answer.pieces);
      }
    }
    return answer;
  }

  std::size_t rows_;
  std::size_t columns_;
  std::size_t stride_;
  std::vector<Window> shapes_;
  std::vector<Window> board_from_;  // For each place, this says which cells of the window are on the board.
  std::unordered_map<Window, std::size_t> untried_budget_;
  std::vector<std::size_t> reach_;
  std::size_t farthest_ = 0;
  bool past_middle_ = false;
  std::vector<Piece> pieces_;
};

}  // namespace detail

/// Throws std::invalid_argument unless both sides are 1 to `max_packing_side`.
inline PackingAnswer solve_t_packing(int rows, int columns) {
  for (const int side : {rows, columns}) detail::require_within("a side", side, {1, max_packing_side});
  return detail::TPacker(static_cast<std::size_t>(rows), static_cast<std::size_t>(columns)).solve();
}

}  // namespace lilypad
