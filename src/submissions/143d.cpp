// Codeforces 143D, Help General: the most knights on a board with none attacking another.
//
// On one row, no knight attacks another. On two rows, the attacks form four paths, and a path holds a knight
// on at most every other cell: 2x2 blocks with 2x2 gaps achieve that on all four. On any other board, the
// cells of one colour are safe, and no more fit, since the board splits into attacking pairs with at most one
// cell left over. Time O(1).
#include <algorithm>
#include <iostream>

const int max_side = 1000;

bool read_side(int& side) { return std::cin >> side && 1 <= side && side <= max_side; }

int most_knights(int shorter, int longer) {
  if (shorter == 1) return longer;
  if (shorter == 2) return longer / 4 * 4 + 2 * std::min(longer % 4, 2);
  return (shorter * longer + 1) / 2;
}

int main() {
  int rows = 0;
  int columns = 0;
  if (!read_side(rows) || !read_side(columns)) {
    std::cerr << "Expected the numbers of rows and columns, each from 1 to " << max_side << ".\n";
    return 1;
  }
  std::cout << most_knights(std::min(rows, columns), std::max(rows, columns)) << '\n';
}
