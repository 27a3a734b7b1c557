// Codeforces 143E, Help Caretaker: the most T-pentominoes that fit on a board, and a layout with that many.
//
// The most pieces is the least waste, or empty cells. A scan goes through the cells in reading order, and
// either starts a piece on the first open cell or wastes it. Its budget of waste grows until it succeeds, so
// its first layout is optimal. What a scan can still do depends only on its place and the open cells just
// ahead, so it remembers the budget with which each such state failed. Time is exponential in the width.
#include <cstddef>
#include <iostream>
#include <map>
#include <string>
#include <utility>

// Bit i stands for the cell i places after the scan's. No piece reaches further than the window does.
typedef unsigned Window;
typedef std::pair<std::size_t, Window> State;

const int max_side = 9;
const int piece_cells = 5;
const int rotations = 4;
const std::size_t window_cells = 2 * (max_side + 1) + 2;
std::string board;  // Each row ends with a line feed, which keeps a piece from wrapping round.
Window shapes[rotations];
std::map<State, int> least_waste_needed;  // A state fails with any smaller budget.

bool read_side(int& side) { return std::cin >> side && 1 <= side && side <= max_side; }

// A cell is `stride` places before the one below it.
void make_shapes(int stride) {
  const int offsets[rotations][piece_cells] = {{0, 1, 2, stride + 1, 2 * stride + 1},
                                               {0, stride, 2 * stride - 1, 2 * stride, 2 * stride + 1},
                                               {0, stride, stride + 1, stride + 2, 2 * stride},
                                               {0, stride - 2, stride - 1, stride, 2 * stride}};
  for (int rotation = 0; rotation < rotations; ++rotation) {
    for (int cell = 0; cell < piece_cells; ++cell) shapes[rotation] |= 1U << offsets[rotation][cell];
  }
}

Window open_cells(std::size_t place) {
  Window open = 0;
  for (std::size_t offset = 0; offset < window_cells && place + offset < board.size(); ++offset) {
    if (board[place + offset] == '.') open |= 1U << offset;
  }
  return open;
}

void paint(std::size_t place, Window shape, char letter) {
  for (; shape != 0; shape >>= 1, ++place) {
    if ((shape & 1) != 0) board[place] = letter;
  }
}

// Says whether the board from `place` on can be packed within that waste. If so, it leaves it packed.
bool pack(std::size_t place, int pieces, int waste) {
  place = board.find('.', place);
  if (place == std::string::npos) return true;
  const Window open = open_cells(place);
  int& needed = least_waste_needed[State(place, open)];
  if (waste < needed) return false;
  needed = waste + 1;  // This is read again only if all that follows fails.
  for (int rotation = 0; rotation < rotations; ++rotation) {
    const Window shape = shapes[rotation];
    if ((open & shape) != shape) continue;
    paint(place, shape, static_cast<char>('A' + pieces));
    if (pack(place + 1, pieces + 1, waste)) return true;
    paint(place, shape, '.');
  }
  return waste > 0 && pack(place + 1, pieces, waste - 1);
}

int main() {
  int rows = 0;
  int columns = 0;
  if (!read_side(rows) || !read_side(columns)) {
    std::cerr << "Expected the numbers of rows and columns, each from 1 to " << max_side << ".\n";
    return 1;
  }
  for (int row = 0; row < rows; ++row) board += std::string(static_cast<std::size_t>(columns), '.') + '\n';
  make_shapes(columns + 1);
  int pieces = rows * columns / piece_cells;
  while (!pack(0, 0, rows * columns - piece_cells * pieces)) --pieces;
  std::cout << pieces << '\n' << board;
}
