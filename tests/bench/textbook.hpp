#pragma once

#include <cstdint>
#include <istream>

namespace lilypad::test {

struct WrappedAnswer {
  int added_lilypads = -1;
  int jumps = -1;
  std::uint64_t routes = 0;
};

/// The baseline: Silver as it is usually solved. It reads with `>>`, runs Dijkstra on a binary heap until
/// the target comes out, and lets its count wrap at 64 bits.
WrappedAnswer solve_textbook(std::istream& input);

}  // namespace lilypad::test
