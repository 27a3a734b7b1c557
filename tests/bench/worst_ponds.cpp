#include "bench/worst_ponds.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "helpers/ponds.hpp"
#include "lilypad/pond/pond.hpp"

namespace lilypad::test {
namespace {

/// The bottom of a pond: lanes of water, four rows high, each below a wall with a gap at one end.
struct Lanes {
  /// The first gap starts at column `gate`.
  Lanes(int pond_side, int digits) : side(pond_side), gate(side - 4) {
    constexpr double digits_a_column = 0.1046;  // This rate was measured.
    count = std::clamp(static_cast<int>(digits / (digits_a_column * side)), 1, side / 12);
    top = side - 6 * count;
  }

  int gap(int lane) const {
    if (lane == 0) return gate;
    return (gate > side / 2) == (lane % 2 == 1) ? 0 : side - 4;
  }

  Cell at(Position here) const {
    const int into_gap = here.column - gap((here.row - top) / 6);
    return (here.row - top) % 6 >= 2 || (0 <= into_gap && into_gap < 4) ? Cell::water : Cell::rock;
  }

  Position far_end() const { return {side - 1, gap(count)}; }

  int side;
  int gate;
  int count;
  int top;
};

/// Ways of '.' between walls of '#', by steps along rows and columns, from the top left to the bottom right.
using Maze = std::vector<std::string>;

/// Two mirrored copies with a fork before them and a join after, and then rows and columns exchanged.
Maze doubled(const Maze& maze) {
  Maze rows(maze.rbegin(), maze.rend());
  rows.emplace_back(maze[0].size(), '#');
  rows.insert(rows.end(), maze.begin(), maze.end());
  const std::size_t middle = maze.size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::string& line = rows[row];
    if (row == middle) line[0] = '.';
    line.insert(0, {row <= middle ? '.' : '#', row == middle ? '.' : '#'});
    line += {row == 0 || row == 2 * middle ? '.' : '#', '.', row == middle ? '.' : '#',
             row >= middle ? '.' : '#'};
  }
  Maze turned(rows[0].size());
  for (std::size_t column = 0; column < turned.size(); ++column) {
    for (const std::string& line : rows) turned[column] += line[column];
  }
  return turned;
}

/// Returns the maze with the widest frontier that fits in that many rows and columns once it is slanted.
Maze widest_fan(std::size_t rows, std::size_t columns) {
  Maze best;
  std::size_t best_front = 0;
  for (std::size_t leaf = 3; leaf < 24; ++leaf) {
    Maze maze(leaf, std::string(leaf, '.'));
    for (std::size_t front = leaf;
         maze.size() + 2 * maze[0].size() <= rows && 2 * maze.size() + maze[0].size() <= columns;
         front *= 2) {
      if (front >= best_front) {
        best_front = front;
        best = maze;
      }
      maze = doubled(maze);
    }
  }
  return best;
}

Pond field_above(const Lanes& lanes, Position start) {
  return paint(lanes.side, lanes.side, start, lanes.far_end(),
               [&](Position here) { return here.row < lanes.top ? Cell::water : lanes.at(here); });
}

/// The fan leaves the first `free_rows` alone.
Pond fan_above(Lanes lanes, int free_rows) {
  const int side = lanes.side;
  const Maze maze =
      widest_fan(static_cast<std::size_t>(lanes.top - free_rows), static_cast<std::size_t>(side - 4));
  const auto height = static_cast<int>(maze.size());
  const auto width = static_cast<int>(maze[0].size());
  lanes.gate = 2 * height - 2;
  // A step down the maze is the jump (1, 2), and a step right is (2, -1).
  const Position start{lanes.top - height - 2 * width + 2, width - 1};
  return paint(side, side, start, lanes.far_end(), [&](Position here) {
    if (here.row >= lanes.top) return lanes.at(here);
    /// This is five times the steps.
    const int down = here.row - start.row + 2 * (here.column - start.column);
    const int right = 2 * (here.row - start.row) - (here.column - start.column);
    const bool inside = down % 5 == 0 && 0 <= down && down < 5 * height && 0 <= right && right < 5 * width;
    return inside && maze[static_cast<std::size_t>(down / 5)][static_cast<std::size_t>(right / 5)] == '.'
               ? Cell::water
               : Cell::rock;
  });
}

/// Draws the lanes upside down at the top of a pond, with a channel from them down to its old start.
Pond with_lanes_above(const Pond& pond, Lanes lanes) {
  lanes.gate = pond.start().column - 2;
  return paint(lanes.side, lanes.side, {0, lanes.far_end().column}, pond.target(), [&](Position here) {
    const Position mirrored{lanes.side - 1 - here.row, here.column};
    if (mirrored.row >= lanes.top) return lanes.at(mirrored);
    const int into_channel = here.column - lanes.gate;
    return here.row <= pond.start().row && 0 <= into_channel && into_channel < 4 ? Cell::water
                                                                                 : pond.at(here);
  });
}

}  // namespace

Pond field_then_corridor(int side) { return field_above({side, 9500 - side / 4}, {0, 2}); }

Pond fan_then_corridor(int side) { return fan_above({side, 9500}, 0); }

Pond field_between_corridors(int side) {
  const Lanes lanes(side, 4800 - side / 8);
  return with_lanes_above(field_above(lanes, {side - lanes.top, 4}), lanes);
}

Pond fan_between_corridors(int side) {
  const Lanes lanes(side, 4700);
  return with_lanes_above(fan_above(lanes, side - lanes.top), lanes);
}

Pond narrow_corridor(int side) {
  const auto gap = [&](int row) { return row / 4 % 2 == 0 ? 0 : side - 4; };
  const int last_row = side / 4 * 4 - 1;
  return paint(side, side, {2, 0}, {last_row, gap(last_row + 1)}, [&](Position here) {
    const int into_gap = here.column - gap(here.row);
    return here.row % 4 >= 2 || (0 <= into_gap && into_gap < 4) ? Cell::water : Cell::rock;
  });
}

Pond crossings(int side) {
  // Lilypads: L joins the left bank, R the right one, and o neither.
  constexpr std::array<const char*, 12> motif{"L##o", "##L#", "..o.", "#.#.", "o##o", "#.o#",
                                              "..o.", "##R#", "R##o", "#.##", "##o#", "#.##"};
  return paint(side, side, {side - 1, 0}, {0, side - 1}, [&](Position here) {
    if (here.column < 4) return Cell::lilypad;
    if (here.row >= side - 4) return Cell::rock;
    if (here.column >= side - 4) return Cell::lilypad;
    const char mark = motif[static_cast<std::size_t>(here.row % 12)][here.column % 4];
    const bool by_the_wrong_bank =
        (here.column < 8 && mark != 'L') || (here.column >= side - 8 && mark != 'R');
    if (here.row < 4 || mark == '#' || by_the_wrong_bank) return Cell::rock;
    return mark == '.' ? Cell::water : Cell::lilypad;
  });
}

}  // namespace lilypad::test
