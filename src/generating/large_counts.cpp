/// Random ponds never have large counts, so these shapes move the target around a pond that does.
#include <stdexcept>

#include "generating/pond_shapes.hpp"
#include "generating/sketch.hpp"
#include "lilypad/judge/pond_format.hpp"
#include "lilypad/pond/silver.hpp"
#include "model/dice.hpp"

namespace lilypad::app {
namespace {

using detail::judge_pond_side;

/// samples/silver/count-past-100-bits.in without its target: a corridor of lilypads from the top left.
constexpr std::array<const char*, judge_pond_side> corridor{
    "301212012112112211011211222112", "101122211121121121121100111121", "112112122112111111211011001112",
    "011102211101121121121011122111", "111122112212110210021022112101", "111122012101222222221202002121",
    "121112121210210212121210221111", "221102211122211212201112001211", "112120211122022111012111201111",
    "110102121112211110121112222111", "111100201112222101220211111121", "111112210121211221122122222111",
    "111200221112220121220121021211", "111110121112021211101112011111", "212101212121221112220211012211",
    "110112221110221011121212120121", "101112021112211111202211210121", "101210212120211102221110201112",
    "111122011110212111211221221112", "111112101120211112022121221211", "112102011110121210012100221111",
    "111122212121221222012011211101", "121212202210121112221112220121", "221012211201111210201022212011",
    "112210211210202102022212211110", "011112220010010212122211212211", "112011111212112201111022101111",
    "111121221111212111111111121101", "021121011121111221111201111110", "012211120111111111211121110111",
};

enum class Bits { past_32, past_64 };

bool has_bits(const Natural& count, Bits bits) {
  if (bits == Bits::past_64) return Natural(~std::uint64_t{0}) < count;
  return Natural(std::uint64_t{1} << 32) < count && count < Natural(std::uint64_t{1} << 63);
}

/// The corridor, turned any of eight ways. Its lilypads become `floor`; if that is water, its water becomes
/// rock.
Sketch turned_corridor(Dice& dice, Cell floor) {
  const int turn = dice.between(0, 7);
  Sketch sketch(judge_pond_side, judge_pond_side, Cell::rock);
  for (int index = 0; index < judge_pond_side * judge_pond_side; ++index) {
    const auto cell = static_cast<Cell>(
        corridor[static_cast<std::size_t>(index / judge_pond_side)][index % judge_pond_side] - '0');
    const int row = (turn & 1) != 0 ? judge_pond_side - 1 - index / judge_pond_side : index / judge_pond_side;
    const int column =
        (turn & 2) != 0 ? judge_pond_side - 1 - index % judge_pond_side : index % judge_pond_side;
    Cell& turned = sketch.at((turn & 4) != 0 ? Position{column, row} : Position{row, column});
    if (cell != floor) turned = cell;
    if (cell == Cell::lilypad) turned = floor;
  }
  return sketch;
}

/// A larger size is filled up with rock.
std::string with_count(Dice& dice, Cell floor, Bits bits) {
  const Size size = dice.size_or({judge_pond_side, judge_pond_side});
  if (std::min(size.first, size.second) < judge_pond_side)
    throw std::invalid_argument("this shape needs 30x30 cells or more");
  Sketch sketch = turned_corridor(dice, floor);
  while (true) {
    Cell& cell = sketch.at({dice.between(0, judge_pond_side - 1), dice.between(0, judge_pond_side - 1)});
    if (cell != floor) continue;
    cell = Cell::target;
    if (has_bits(solve_silver(sketch.pond()).routes, bits)) break;
    cell = floor;
  }
  sketch.lines.resize(static_cast<std::size_t>(size.first));
  for (std::vector<Cell>& line : sketch.lines) line.resize(static_cast<std::size_t>(size.second), Cell::rock);
  return sketch.text();
}

}  // namespace

std::string silver_past_32_bits(Dice& dice) { return with_count(dice, Cell::lilypad, Bits::past_32); }
std::string silver_past_64_bits(Dice& dice) { return with_count(dice, Cell::lilypad, Bits::past_64); }

// With no lilypads, Gold's sets are Silver's routes.
std::string gold_past_32_bits(Dice& dice) { return with_count(dice, Cell::water, Bits::past_32); }

}  // namespace lilypad::app
