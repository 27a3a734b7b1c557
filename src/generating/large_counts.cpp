/// Random ponds never have large counts, so these shapes move the target around a pond that does.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generating/pond_grid.hpp"
#include "generating/pond_parts.hpp"
#include "generating/pond_shapes.hpp"
#include "generating/stored_ponds.hpp"
#include "lilypad/pond/forward_counts.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_plain.hpp"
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
  }
  // A floor of water has the same best routes as one of lilypads, on which the target's place changes no
  // count.
  PondGrid any_target = grid;
  any_target.at(grid.positions_of(Cell::lilypad).front()) = Cell::target;
  const Pond pond = any_target.pond();
  const std::vector<Natural> counts =
      detail::plain::routes_from_start(pond, detail::plain::least_costs(pond));
  for (std::vector<Cell>& line : grid.lines) std::replace(line.begin(), line.end(), Cell::lilypad, floor);
  while (true) {
    const Position place = anywhere(random, grid);
    const Natural& count = counts[pond.index(place)];
    if (grid.at(place) != floor || count <= wanted.above || (wanted.below && count >= *wanted.below))
      continue;
    grid.at(place) = Cell::target;
    return padded(random, std::move(grid)).text();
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
