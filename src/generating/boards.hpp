/// Inputs that are just a board's size.
#pragma once

#include <string>
#include <vector>

#include "generating/numbers.hpp"
#include "model/dice.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

template <int MaxSide>
std::string any_board(Dice& dice) {
  const Size size = dice.size_within(1, MaxSide);
  return line_of({size.first, size.second});
}

template <int MaxSide, int Width>
std::string narrow_board(Dice& dice) {
  const Size size = dice.size_within(1, MaxSide);
  return dice.chance(50) ? line_of({Width, size.second}) : line_of({size.first, Width});
}

template <int MaxSide>
std::string largest_board(Dice& dice) {
  const Size size = dice.size_or({MaxSide - dice.between(0, 1), MaxSide - dice.between(0, 1)});
  return line_of({size.first, size.second});
}

template <int MaxSide>
std::vector<Shape> board_shapes() {
  return {{"random", "any sides", any_board<MaxSide>},
          {"one-wide", "a single row or column", narrow_board<MaxSide, 1>},
          {"two-wide", "two rows or columns", narrow_board<MaxSide, 2>},
          {"three-wide", "three rows or columns", narrow_board<MaxSide, 3>},
          {"largest", "both sides at the limit, or one short", largest_board<MaxSide>,
           Shape::Scale::always_large}};
}

}  // namespace lilypad::app
