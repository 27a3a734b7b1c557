/// Wrong: bounds by the free cells ahead, though a piece that is anchored at its crossing covers cells
/// behind.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <utility>

struct Search {
  int rows = 0;
  int columns = 0;
  int most = -1;
  std::string best;

  void extend(const std::string& board, int cell, int placed) {  // NOLINT(misc-no-recursion)
    if (placed > most) {
      most = placed;
      best = board;
    }
    if (placed + std::count(board.begin() + cell, board.end(), '.') / 5 <= most) return;
    for (const auto& [down, right] : {std::pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      std::string next = board;
      int covered = 0;
      for (const auto& [along, across] : {std::pair{0, -1}, {0, 0}, {0, 1}, {1, 0}, {2, 0}}) {
        const int row = cell / columns + along * down + across * right;
        const int column = cell % columns + along * right + across * down;
        if (row < 0 || row >= rows || column < 0 || column >= columns) break;
        char& letter = *(next.begin() + (std::ptrdiff_t{row} * columns + column));
        if (letter == '.') ++covered;
        letter = static_cast<char>('A' + placed);
      }
      if (covered == 5) extend(next, cell + 1, placed + 1);
    }
    extend(board, cell + 1, placed);
  }
};

int main() {
  Search search;
  std::cin >> search.rows >> search.columns;
  const auto width = static_cast<std::size_t>(search.columns);
  search.extend(std::string(width * static_cast<std::size_t>(search.rows), '.'), 0, 0);
  std::cout << search.most << '\n';
  for (std::size_t first = 0; first < search.best.size(); first += width)
    std::cout << search.best.substr(first, width) << '\n';
}
