#include "helpers/ponds.hpp"

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/pond/pond.hpp"

namespace lilypad::test {

Pond paint(int rows, int columns, Position start, Position target,
           const std::function<Cell(Position)>& cell_at) {
  std::vector<Cell> cells;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Position here{row, column};
      const Cell end = here == start ? Cell::start : Cell::target;
      cells.push_back(here == start || here == target ? end : cell_at(here));
    }
  }
  return {rows, columns, std::move(cells)};
}

Pond open_pond(int rows, int columns) {
  return paint(rows, columns, {0, 0}, {rows - 1, columns - 1}, [](Position) { return Cell::water; });
}

Cell random_cell(Engine& engine, Mix mix) {
  const int roll = pick(engine, 0, 99);
  if (roll < mix.water) return Cell::water;
  return roll < mix.water + mix.lilypads ? Cell::lilypad : Cell::rock;
}

Pond random_pond(Engine& engine, int max_side) {
  const int rows = pick(engine, 1, max_side);
  const int columns = pick(engine, rows == 1 ? 2 : 1, max_side);
  const int open = pick(engine, 40, 100);
  const int water = pick(engine, 0, open);
  const int start = pick(engine, 0, rows * columns - 1);
  const int target = (start + pick(engine, 1, rows * columns - 1)) % (rows * columns);
  return paint(rows, columns, {start / columns, start % columns}, {target / columns, target % columns},
               [&](Position) {
                 return random_cell(engine, {water, open - water});
               });
}

void for_each_pond(int rows, int columns, const std::function<void(const Pond&)>& visit) {
  const int cells = rows * columns;
  int fillings = 1;
  for (int cell = 2; cell < cells; ++cell) fillings *= 3;
  for (int start = 0; start < cells; ++start) {
    for (int target = 0; target < cells; ++target) {
      for (int filling = 0; filling < fillings && start != target; ++filling) {
        int digits = filling;
        visit(paint(rows, columns, {start / columns, start % columns}, {target / columns, target % columns},
                    [&](Position) { return static_cast<Cell>(std::exchange(digits, digits / 3) % 3); }));
      }
    }
  }
}

Pond corridor(int side, Cell floor) {
  const int last_lane = (side - 4) / 6;
  return paint(side, side, {0, 0}, {6 * last_lane + 3, last_lane % 2 == 0 ? side - 1 : 0},
               [&](Position here) {
                 const bool in_gap = here.row / 6 % 2 == 0 ? here.column >= side - 4 : here.column < 4;
                 return here.row % 6 < 4 || in_gap ? floor : Cell::rock;
               });
}

Cell lattice(Position here) { return (2 * here.row + here.column) % 5 == 0 ? Cell::lilypad : Cell::water; }

Pond stripes(int side) {
  return paint(side, side, {0, 1}, {side - 1, side - 2},
               [](Position here) { return here.column % 6 < 4 ? Cell::lilypad : Cell::water; });
}

Pond patterned_pond(Engine& engine, int max_side) {
  const Pond frame = random_pond(engine, max_side);
  const Pond motif = random_pond(engine, 9);
  const int scale = pick(engine, 1, 6);
  const int shear = pick(engine, 0, 3);
  const int noise = pick(engine, 0, 2) * pick(engine, 0, 10);
  return paint(frame.rows(), frame.columns(), frame.start(), frame.target(), [&](Position here) {
    const Position in_motif{here.row / scale % motif.rows(),
                            (here.column + shear * here.row) / scale % motif.columns()};
    const Cell cell = pick(engine, 1, 100) <= noise ? frame.at(here) : motif.at(in_motif);
    return cell < Cell::start ? cell : Cell::lilypad;
  });
}

std::string text_of(const Pond& pond) {
  std::string text = std::to_string(pond.rows()) + ' ' + std::to_string(pond.columns()) + '\n';
  int column = 0;
  for (const Cell cell : pond.cells()) {
    text += static_cast<char>('0' + static_cast<int>(cell));
    text += ++column % pond.columns() == 0 ? '\n' : ' ';
  }
  return text;
}

}  // namespace lilypad::test
