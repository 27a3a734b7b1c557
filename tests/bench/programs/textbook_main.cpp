/// The baseline as a program of its own.
#include <iostream>

#include "bench/textbook.hpp"

int main() {
  std::ios::sync_with_stdio(false);
  const lilypad::test::WrappedAnswer best = lilypad::test::solve_textbook(std::cin);
  std::cout << best.added_lilypads << '\n' << best.jumps << '\n' << best.routes << '\n';
}
