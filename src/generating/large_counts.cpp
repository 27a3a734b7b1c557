/// Random ponds never have large counts, so these shapes move the target around a pond that does.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generating/pond_grid.hpp"
#include "generating/pond_parts.hpp"
#include "generating/pond_shapes.hpp"
#include "generating/stored_ponds.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver.hpp"
#include "lilypad/support/natural.hpp"
#include "model/random.hpp"

namespace lilypad::app {
namespace {

/// Both ends of the range are left out.
struct CountRange {
  Natural above;
  std::optional<Natural> below;
};

Natural power_of_two(int exponent) { return Natural(std::uint64_t{1} << exponent); }
CountRange past_32_bits() { return {power_of_two(32), power_of_two(63)}; }
CountRange of_63_bits() { return {power_of_two(62), power_of_two(63)}; }
CountRange past_64_bits() { return {Natural(~std::uint64_t{0}), {}}; }

/// Returns a pond whose count is in the wanted range. The stored pond's lilypads become `floor`; if that is
/// water, its water becomes rock.
std::string with_count(Random& random, Cell floor, const CountRange& wanted) {
  PondGrid grid = rotated_or_mirrored(random, most_routes_pond);
  for (std::vector<Cell>& line : grid.lines) {
    if (floor == Cell::water) std::replace(line.begin(), line.end(), Cell::water, Cell::rock);
    std::replace(line.begin(), line.end(), Cell::lilypad, floor);
  }
  while (true) {
    Cell& cell = grid.at(anywhere(random, grid));
    if (cell != floor) continue;
    cell = Cell::target;
    const Natural count = solve_silver(grid.pond()).routes;
    if (wanted.above < count && (!wanted.below || count < *wanted.below)) return padded(random, grid).text();
    cell = floor;
  }
}

}  // namespace

std::string silver_past_32_bits(Random& random) { return with_count(random, Cell::lilypad, past_32_bits()); }
std::string silver_of_63_bits(Random& random) {
  return with_count(random, random.next_variant_of(std::array{Cell::lilypad, Cell::water}), of_63_bits());
}
std::string silver_past_64_bits(Random& random) { return with_count(random, Cell::lilypad, past_64_bits()); }

// With no lilypads, Gold's sets are Silver's routes.
std::string gold_past_32_bits(Random& random) { return with_count(random, Cell::water, past_32_bits()); }
std::string gold_of_63_bits(Random& random) { return with_count(random, Cell::water, of_63_bits()); }

}  // namespace lilypad::app
