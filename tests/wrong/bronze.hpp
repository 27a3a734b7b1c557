/// The search that the wrong Bronze programs share.
#pragma once

#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

/// Prints the fewest jumps. Cells that do not fit in the queue are lost.
template <class Distance>
void solve_bronze(std::size_t queue_room) {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t one = 0;
  std::size_t other = 0;
  std::cin >> rows >> columns >> one >> other;
  std::vector<int> cells(rows * columns);
  std::vector<std::pair<std::size_t, Distance>> queue;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (std::cin >> cells[cell] && cells[cell] == 3) queue.emplace_back(cell, 0);
  }
  int answer = -1;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [from, distance] = queue[head];
    if (cells[from] == -4) answer = distance;
    for (const auto& [down, right] : {std::pair{one, other},
                                      {one, -other},
                                      {-one, other},
                                      {-one, -other},
                                      {other, one},
                                      {other, -one},
                                      {-other, one},
                                      {-other, -one}}) {
      const std::size_t row = from / columns + down;  // Off the top or left, these wrap to huge values.
      const std::size_t column = from % columns + right;
      if (row >= rows || column >= columns) continue;
      int& cell = cells[row * columns + column];
      if (cell != 1 && cell != 4) continue;
      if (queue.size() < queue_room)
        queue.emplace_back(row * columns + column, static_cast<Distance>(distance + 1));
      cell = -cell;  // Reached.
    }
  }
  std::cout << answer << '\n';
}
