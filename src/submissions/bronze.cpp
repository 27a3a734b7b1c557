// USACO Bronze Lilypad Pond: the fewest jumps over the lilypads, for a jump of M1 by M2 cells.
//
// All jumps cost the same, so a BFS reaches each lilypad by a shortest route. Time O(cells).
#include <iostream>
#include <queue>

enum Kind { water, lilypad, rock, start, target };

struct Visit {
  int row, column, jumps;
};

const int max_side = 30;
int rows, columns;
int along, across;  // A jump goes `along` cells in any direction, and `across` cells to either side.
int pond[max_side][max_side];
std::queue<Visit> waiting;

bool read_length(int& length) { return std::cin >> length && 1 <= length && length <= max_side; }

bool read_pond() {
  if (!read_length(rows) || !read_length(columns) || !read_length(along) || !read_length(across))
    return false;
  int targets = 0;
  for (Visit here = {0, 0, 0}; here.row < rows; ++here.row) {
    for (here.column = 0; here.column < columns; ++here.column) {
      int& kind = pond[here.row][here.column];
      if (!(std::cin >> kind) || kind < water || kind > target) return false;
      if (kind == start) waiting.push(here);
      if (kind == target) ++targets;
    }
  }
  return waiting.size() == 1 && targets == 1;
}

int fewest_jumps() {
  const int row_change[] = {along, along, -along, -along, across, across, -across, -across};
  const int column_change[] = {across, -across, across, -across, along, -along, along, -along};
  for (; !waiting.empty(); waiting.pop()) {
    const Visit from = waiting.front();
    for (int jump = 0; jump < 8; ++jump) {
      const Visit to = {from.row + row_change[jump], from.column + column_change[jump], from.jumps + 1};
      if (to.row < 0 || to.row >= rows || to.column < 0 || to.column >= columns) continue;
      int& kind = pond[to.row][to.column];
      if (kind == target) return to.jumps;
      if (kind == lilypad) waiting.push(to);
      kind = water;  // A lilypad sinks once it is reached, so it is queued only once.
    }
  }
  return -1;
}

int main() {
  if (!read_pond()) {
    std::cerr << "Expected M N M1 M2 of 1 to " << max_side << ", then cells of 0 to 4, one 3 and one 4.\n";
    return 1;
  }
  std::cout << fewest_jumps() << '\n';
}
