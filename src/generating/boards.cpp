#include "generating/boards.hpp"

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "generating/numbers.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"

namespace lilypad::app {
namespace {

std::string board_text(Size size) { return line_of({size.first, size.second}); }

std::string narrow_board(Random& random, int max_side, int width) {
  const Size size = random.size_within(1, max_side);
  return board_text(random.chance(50) ? Size{width, size.second} : Size{size.first, width});
}

/// The variants are all the boards, in order of their longer side.
std::string every_board(Random& random, int max_side) {
  const int index = random.next_variant(max_side * max_side);
  const auto inner = static_cast<int>(std::sqrt(index));
  const int along = index - inner * inner;
  return board_text(
      random.size_or(along < inner ? Size{along + 1, inner + 1} : Size{inner + 1, along - inner + 1}));
}

/// The answer for two rows repeats with a period of four, so four consecutive lengths meet every case.
std::string long_board(Random& random, int max_side) {
  const bool upright = random.next_variant(2) == 0;
  const int length = max_side - random.next_variant(4);
  const int width = 1 + random.next_variant(max_side);
  return board_text(random.size_or(upright ? Size{length, width} : Size{width, length}));
}

}  // namespace

std::vector<Shape> board_shapes(int max_side) {
  return {
      {"random", "any sides", [=](Random& random) { return board_text(random.size_within(1, max_side)); },
       14},
      {"one-wide", "a single row or column",
       [=](Random& random) { return narrow_board(random, max_side, 1); }, 4},
      {"two-wide", "two rows or columns", [=](Random& random) { return narrow_board(random, max_side, 2); },
       14},
      {"three-wide", "three rows or columns",
       [=](Random& random) { return narrow_board(random, max_side, 3); }, 4},
      {"largest", "both sides at the limit, or one short",
       [=](Random& random) {
         return board_text(
             random.size_or({max_side - random.between(0, 1), max_side - random.between(0, 1)}));
       },
       4},
      {"long", "narrow, and as long as the limit or nearly",
       [=](Random& random) { return long_board(random, max_side); }, 24},
      {"every", "each legal board in turn, from the smallest",
       [=](Random& random) { return every_board(random, max_side); }, 36, std::int64_t{max_side} * max_side}};
}

}  // namespace lilypad::app
