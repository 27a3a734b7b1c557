// USACO Silver Lilypad Pond: the fewest lilypads to add, the fewest jumps then, and the number of routes.
//
// This is a 0-1 BFS on the cost (added lilypads, jumps). A jump's price depends only on where it lands, so
// the first cost that a cell gets is its least, and a queue for each of the two prices stays sorted. Cells
// leave the queues in order of cost, so a cell has all its routes before it passes them on. A count can pass
// 100 bits, so it is kept as decimal digits. Time O(cells x digits).
#include <cstddef>
#include <iostream>
#include <queue>
#include <vector>

enum Kind { water, lilypad, rock, start, target };
typedef std::vector<int> Count;  // The lowest digit comes first, and zero has none.

struct Cost {
  int lilypads, jumps;
  bool operator==(const Cost& other) const { return lilypads == other.lilypads && jumps == other.jumps; }
  bool operator<(const Cost& other) const {
    return lilypads != other.lilypads ? lilypads < other.lilypads : jumps < other.jumps;
  }
};

struct Cell {
  int row, column, kind;
  Cost cost;
  Count routes;  // This is zero until the cell is reached.
};

const int max_side = 30;
const int row_change[] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int column_change[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int rows, columns;
Cell pond[max_side][max_side];
Cell* cell_of[target + 1];  // This points to the last cell of each kind.
std::queue<Cell*> on_lilypads, on_water;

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

void add(Count& sum, const Count& term) {
  int carry = 0;
  for (std::size_t place = 0; place < term.size() || carry > 0; ++place) {
    if (place == sum.size()) sum.push_back(0);
    carry += sum[place] + (place < term.size() ? term[place] : 0);
    sum[place] = carry % 10;
    carry /= 10;
  }
}

void jump_from(const Cell& from) {
  for (int jump = 0; jump < 8; ++jump) {
    const int row = from.row + row_change[jump];
    const int column = from.column + column_change[jump];
    if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
    Cell& to = pond[row][column];
    if (to.kind == rock) continue;
    const Cost cost = {from.cost.lilypads + (to.kind == water ? 1 : 0), from.cost.jumps + 1};
    if (to.routes.empty()) {
      to.cost = cost;
      (to.kind == water ? on_water : on_lilypads).push(&to);
    }
    if (to.cost == cost) add(to.routes, from.routes);
  }
}

void find_routes() {
  cell_of[start]->routes.push_back(1);
  on_lilypads.push(cell_of[start]);
  while (!on_lilypads.empty() || !on_water.empty()) {
    const bool water_first =
        on_lilypads.empty() || (!on_water.empty() && on_water.front()->cost < on_lilypads.front()->cost);
    std::queue<Cell*>& cheapest = water_first ? on_water : on_lilypads;
    jump_from(*cheapest.front());
    cheapest.pop();
  }
}

int main() {
  if (!read_pond()) {
    std::cerr << "Expected sides of 1 to " << max_side << ", then cells of 0 to 4 with one 3 and one 4.\n";
    return 1;
  }
  find_routes();
  const Cell& goal = *cell_of[target];
  if (goal.routes.empty()) {
    std::cout << "-1\n";
    return 0;
  }
  std::cout << goal.cost.lilypads << '\n' << goal.cost.jumps << '\n';
  for (std::size_t place = goal.routes.size(); place > 0; --place) std::cout << goal.routes[place - 1];
  std::cout << '\n';
}
