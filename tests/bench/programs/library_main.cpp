/// A user's program that solves Silver with the library. It reads the file that it is given, or else
/// std::cin.
#include <exception>
#include <fstream>
#include <iostream>

#include "lilypad/lilypad.hpp"

int main(int count, char** words) try {
  std::ifstream file;
  if (count > 1) file.open(words[1]);
  const lilypad::SilverAnswer best = lilypad::solve_silver(lilypad::read_pond(count > 1 ? file : std::cin));
  std::cout << best.added_lilypads << '\n' << best.jumps << '\n' << best.routes << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
