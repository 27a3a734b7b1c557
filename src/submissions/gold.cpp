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
  unsigned long long ways;   // This is zero until the cell is reached.
  const Cell* last_visitor;  // This is the cell from which the latest step came by here.
};

// The statement promises a smaller answer. A dead end may have more ways, so a count stops rising here.
const unsigned long long too_many = 1ULL << 63;
const int max_side = 30;
const int down[] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int right[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int rows, columns;
Cell pond[max_side][max_side];
Cell* cell_of[target + 1];  // This points to the last cell of each kind.
std::queue<const Cell*> queue;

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

void take_step(const Cell& from, Cell& to) {
  if (to.ways == 0) {
    to.steps = from.steps + 1;
    queue.push(&to);
  }
  if (to.steps == from.steps + 1) to.ways += std::min(from.ways, too_many - to.ways);
}

// Takes every step that starts at `from` and goes on from `here`.
void take_steps(const Cell& from, const Cell& here) {
  for (int jump = 0; jump < 8; ++jump) {
    const int row = here.row + down[jump];
    const int column = here.column + right[jump];
    if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
    Cell& next = pond[row][column];
    if (next.kind == rock || next.last_visitor == &from) continue;
    next.last_visitor = &from;
    if (next.kind == lilypad) {
      take_steps(from, next);
    } else {
      take_step(from, next);
    }
  }
}

int main() {
  if (!read_pond()) return 1;
  cell_of[start]->ways = 1;
  for (queue.push(cell_of[start]); !queue.empty(); queue.pop()) take_steps(*queue.front(), *queue.front());
  const Cell& end = *cell_of[target];
  if (end.ways == too_many) return 1;
  if (end.ways == 0) {
    std::cout << "-1\n";
  } else {
    std::cout << end.steps - 1 << '\n' << end.ways << '\n';  // The last step lands on the target.
  }
}
