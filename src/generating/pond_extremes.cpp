/// Each of these ponds makes one thing that a solution stores as large as the judge's limits allow.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>

#include "generating/pond_grid.hpp"
#include "generating/pond_parts.hpp"
#include "generating/pond_shapes.hpp"
#include "generating/stored_ponds.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "reading/pond_format.hpp"

namespace lilypad::app {
namespace {

constexpr Size largest_pond{judge_pond_side, judge_pond_side};

Jump in_any_order(Random& random, Size jump) {
  return random.chance(50) ? Jump(jump.first, jump.second) : Jump(jump.second, jump.first);
}

/// Every second variant swaps the start and the target.
PondGrid from_either_end(Random& random, const StoredPond& stored) {
  PondGrid grid = rotated_or_mirrored(random, stored);
  if (random.next_variant(2) == 0) return grid;
  const Pond pond = grid.pond();
  std::swap(grid.at(pond.start()), grid.at(pond.target()));
  return grid;
}

}  // namespace

std::string smallest_pond(Random& random) {
  const std::array<Size, 4> sizes{{{2, 3}, {1, 2}, {3, 2}, {3, 3}}};
  PondGrid grid = filled(random, random.size_or(random.next_variant_of(sizes)), {0, 50});
  const Position start = any_corner(random, grid);
  const Position target{grid.rows() - 1 - start.row, grid.columns() - 1 - start.column};
  return with_ends_at(std::move(grid), start, target).text();
}

std::string longest_route(Random& random) {
  const int water = random.next_variant_of(std::array{100, 0, 50});
  PondGrid grid = from_either_end(random, longest_route_pond);
  repaint(random, grid, Cell::water, Cell::rock, 100);
  repaint(random, grid, Cell::lilypad, Cell::water, water);
  return padded(random, std::move(grid)).text();
}

std::string shortcut_pond(Random& random) {
  return padded(random, from_either_end(random, longest_route_pond)).text();
}

std::string longest_bronze(Random& random) {
  const auto [stored, jump] = random.next_variant_of(
      std::array{std::pair{&longest_bronze_pond, Size{11, 14}}, std::pair{&longest_route_pond, Size{1, 2}}});
  PondGrid grid = from_either_end(random, *stored);
  grid.jump = in_any_order(random, jump);
  repaint(random, grid, Cell::rock, Cell::water, random.between(0, 100));
  return padded(random, std::move(grid)).text();
}

std::string full_pond(Random& random) {
  const int lilypads = random.next_variant_of(std::array{0, 100, 20});
  const PondGrid grid = filled(random, random.size_or(largest_pond), {0, lilypads});
  return with_farthest_target(grid,
                              random.next_variant(2) == 0 ? any_corner(random, grid) : anywhere(random, grid))
      .text();
}

std::string full_bronze(Random& random) {
  const Size size = random.size_or(largest_pond);
  require_room_for_bronze(size);
  PondGrid grid(size.first, size.second, Cell::lilypad);
  // On 30x30, these give the knight, the longest queue, the most jumps, and the longest jumps that fit.
  const std::array<Size, 5> jumps{{{1, 2}, {2, 3}, {14, 15}, {28, 29}, {1, 29}}};
  const std::size_t variant = random.next_variant(jumps.size());
  const bool fits = std::min(size.first, size.second) >= judge_pond_side;
  grid.jump = in_any_order(random, jumps[fits ? variant : 0]);
  const Position middle{size.first / 2, size.second / 2};
  return with_farthest_target(grid, fits && variant == 1 ? middle : any_corner(random, grid)).text();
}

std::string most_pairs(Random& random) {
  const PondGrid grid = rotated_or_mirrored(random, most_pairs_pond);
  // The ends are far from the group of lilypads, so that the answer depends on its pairs.
  const Position place = anywhere(random, grid);
  return padded(random,
                with_farthest_target(grid, random.next_variant(2) == 0 ? farthest_from(grid, place) : place))
      .text();
}

std::string longest_queue(Random& random) {
  const PondGrid grid =
      rotated_or_mirrored(random, random.next_variant(2) == 0 ? most_requeued_pond : widest_queue_pond);
  return padded(random, with_farthest_target(grid, grid.positions_of(Cell::start).front())).text();
}

}  // namespace lilypad::app
