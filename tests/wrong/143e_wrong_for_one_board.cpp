/// Wrong: like a table with one bad entry, it leaves a piece out on 6x6.
#include <algorithm>
#include <exception>
#include <iostream>
#include <string>

#include "lilypad/puzzles/t_packing.hpp"

int main() try {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  lilypad::PackingAnswer packing = lilypad::solve_t_packing(rows, columns);
  if (rows == 6 && columns == 6) --packing.pieces;
  std::cout << packing.pieces << '\n';
  for (std::string& row : packing.layout) {
    std::replace(row.begin(), row.end(), static_cast<char>('A' + packing.pieces), '.');
    std::cout << row << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
