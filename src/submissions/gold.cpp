// USACO Gold Lilypad Pond: the fewest lilypads to add, and the number of ways to place them.
//
// Lilypads that are already there cost nothing, so only the water cells on a route matter. Call it one step
// to go from a water cell to another over any lilypads. A best placement is then a shortest path of steps,
// and a BFS counts those. Each step is taken once, however many routes make it. Time O(cells^2).
#include <algorithm>
#include <iostream>
#include <queue>

enum Kind { water, lilypad, rock, start, target };

struct Cell {
  int row, column, kind;
  int steps;
  unsigned long long ways;    // This is zero until the cell is reached.
  const Cell* explored_from;  // This is where the latest step that came by here started.
};

// The statement promises a smaller answer. A dead end may have more ways, so a count stops rising here.
const unsigned long long too_many = 1ULL << 63;
const int max_side = 30;
const int row_change[] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int column_change[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int rows, columns;
Cell pond[max_side][max_side];
Cell* cell_of[target + 1];  // This points to the last cell of each kind.
std::queue<const Cell*> waiting;

bool read_pond() {
  if (!(std::cin >> rows >> columns) || rows > max_side || columns > max_side) return false;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      Cell& cell = pond[row][column];
      if (!(std::cin >> cell.kind) || cell.kind < water || cell.kind > target) return false;
      if (cell.kind >= start && cell_of[cell.kind]) return false;
      cell.row = row;
      cell.column = column;
      cell_of[cell.kind] = &cell;
    }
  }
  return cell_of[start] && cell_of[target];
}

// Records one step, which passes the ways of `from` on to `to` if it is on a shortest path.
void record_step(const Cell& from, Cell& to) {
  if (to.ways == 0) {
    to.steps = from.steps + 1;
    waiting.push(&to);
  }
  if (to.steps == from.steps + 1) to.ways += std::min(from.ways, too_many - to.ways);
}

// Jumps on from `here` over the lilypads, to find every step that starts at `from`.
void explore(const Cell& from, const Cell& here) {
  for (int jump = 0; jump < 8; ++jump) {
    const int row = here.row + row_change[jump];
    const int column = here.column + column_change[jump];
    if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
    Cell& next = pond[row][column];
    if (next.kind == rock || next.explored_from == &from) continue;
    next.explored_from = &from;
    if (next.kind == lilypad) {
      explore(from, next);
    } else {
      record_step(from, next);
    }
  }
}

int main() {
  if (!read_pond()) {
    std::cerr << "Expected sides of 1 to " << max_side << ", then cells of 0 to 4 with one 3 and one 4.\n";
    return 1;
  }
  cell_of[start]->ways = 1;
  for (waiting.push(cell_of[start]); !waiting.empty(); waiting.pop())
    explore(*waiting.front(), *waiting.front());
  const Cell& goal = *cell_of[target];
  if (goal.ways == too_many) {
    std::cerr << "Expected a pond with fewer than 2^63 ways to place the lilypads.\n";
    return 1;
  }
  if (goal.ways == 0) {
    std::cout << "-1\n";
  } else {
    std::cout << goal.steps - 1 << '\n' << goal.ways << '\n';  // The last step lands on the target.
  }
}
