#include "generating/boards.hpp"

#include <cmath>

#include "generating/numbers.hpp"
#include "model/dice.hpp"

namespace lilypad::app {
namespace {

std::string board_text(Size size) { return line_of({size.first, size.second}); }

std::string narrow_board(Dice& dice, int max_side, int width) {
  const Size size = dice.size_within(1, max_side);
  return board_text(dice.chance(50) ? Size{width, size.second} : Size{size.first, width});
}

/// In order of the longer side.
std::string every_board(Dice& dice, int max_side) {
  const int index = dice.in_turn(max_side * max_side);
  const auto inner = static_cast<int>(std::sqrt(index));
  const int along = index - inner * inner;
  return board_text(
      dice.size_or(along < inner ? Size{along + 1, inner + 1} : Size{inner + 1, along - inner + 1}));
}

/// Four lengths in a row have every remainder that a pattern of four can meet.
std::string long_board(Dice& dice, int max_side) {
  const bool upright = dice.in_turn(2) == 0;
  const int length = max_side - dice.in_turn(4);
  const int width = 1 + dice.in_turn(max_side);
  return board_text(dice.size_or(upright ? Size{length, width} : Size{width, length}));
}

}  // namespace

std::vector<Shape> board_shapes(int max_side) {
  return {
      {"random", "any sides", [=](Dice& dice) { return board_text(dice.size_within(1, max_side)); }, 14},
      {"one-wide", "a single row or column", [=](Dice& dice) { return narrow_board(dice, max_side, 1); }, 4},
      {"two-wide", "two rows or columns", [=](Dice& dice) { return narrow_board(dice, max_side, 2); }, 14},
      {"three-wide", "three rows or columns", [=](Dice& dice) { return narrow_board(dice, max_side, 3); }, 4},
      {"largest", "both sides at the limit, or one short",
       [=](Dice& dice) {
         return board_text(dice.size_or({max_side - dice.between(0, 1), max_side - dice.between(0, 1)}));
       },
       4},
      {"long", "narrow, and as long as the limit or nearly",
       [=](Dice& dice) { return long_board(dice, max_side); }, 24},
      {"every", "each legal board in turn, from the smallest",
       [=](Dice& dice) { return every_board(dice, max_side); }, 36, std::int64_t{max_side} * max_side}};
}

}  // namespace lilypad::app
