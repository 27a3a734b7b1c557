#include "generating/pond_shapes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "generating/pond_grid.hpp"
#include "generating/pond_parts.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "reading/grid_format.hpp"
#include "reading/pond_format.hpp"
#include "reading/strict_reader.hpp"

namespace lilypad::app {
namespace {

CellMix any_mix(Random& random) { return {random.between(0, 40), random.between(0, 100)}; }

using PositionChooser = Position (*)(Random&, const PondGrid&);

PondGrid with_ends(Random& random, PondGrid grid, PositionChooser place = anywhere) {
  const Position start = place(random, grid);
  Position target = start;
  while (target == start) target = place(random, grid);
  return with_ends_at(std::move(grid), start, target);
}

PondGrid random_grid(Random& random, Size size, PositionChooser place = anywhere) {
  return with_ends(random, filled(random, size, any_mix(random)), place);
}

/// Lays lilypads along a random walk that never crosses itself, and returns the walk.
std::vector<Position> lay_walk(Random& random, PondGrid& grid, Position start, Jump jump, int most_jumps) {
  std::vector<Position> walk{start};
  PondGrid visited(grid.rows(), grid.columns(), Cell::water);
  for (int jumps = 0;; ++jumps) {
    grid.at(walk.back()) = visited.at(walk.back()) = Cell::lilypad;
    std::vector<Position> choices;
    for (const Position to : detail::jumps_from(walk.back(), jump.one(), jump.other())) {
      if (visited.contains(to) && visited.at(to) == Cell::water) choices.push_back(to);
    }
    if (choices.empty() || jumps == most_jumps) return walk;
    walk.push_back(random.one_of(choices));
  }
}

std::string random_pond(Random& random) {
  return random_grid(random, random.size_within(2, judge_pond_side)).text();
}

std::string open_water(Random& random) {
  return with_ends(random, filled(random, random.size_within(2, judge_pond_side), {0, 0})).text();
}

std::string single_line(Random& random) {
  const Size size = random.size_within(2, judge_pond_side);
  const bool row = size.first == 1 || (size.second > 1 && random.chance(50));
  return random_grid(random, row ? Size{1, size.second} : Size{size.first, 1}).text();
}

std::string unreachable(Random& random) {
  const Size size = random.size_within(2, judge_pond_side);
  while (true) {
    PondGrid grid = random_grid(random, size);
    const Pond pond = grid.pond();
    const auto ring = detail::jumps_from(random.chance(50) ? pond.start() : pond.target());
    if (std::any_of(ring.begin(), ring.end(), [&](Position next) { return pond.at(next) >= Cell::start; }))
      continue;
    for (const Position next : ring) {
      if (grid.contains(next)) grid.at(next) = Cell::rock;
    }
    return grid.text();
  }
}

std::string many_ties(Random& random) {
  const Size size = random.size_within(4, judge_pond_side);
  const CellMix mix{random.between(0, 10), random.one_of(std::array{5, 15, 25, 35, 90, 100})};
  return with_ends(random, filled(random, size, mix), on_an_edge).text();
}

/// Lays a winding route over lilypads, such that some shorter route needs more lilypads added.
std::string detour(Random& random) {
  const Size size = random.size_within(4, judge_pond_side);
  for (int attempts_left = 20;; --attempts_left) {
    PondGrid grid = filled(random, size, {random.between(0, 15), random.between(0, 8)});
    const Position start = anywhere(random, grid);
    const std::vector<Position> walk = lay_walk(random, grid, start, {1, 2}, size.first + size.second);
    if (walk.size() == 1) return with_ends(random, std::move(grid)).text();
    if (random.chance(50)) grid.at(random.one_of(walk)) = Cell::water;
    grid.at(start) = Cell::start;
    grid.at(walk.back()) = Cell::target;
    const Pond pond = grid.pond();
    const int fewest_jumps =
        detail::BreadthFirstSearch(pond, 1, 2, detail::AllowedCells::lilypads_and_water).jumps();
    if (attempts_left == 0 || detail::SilverSearch(pond).cost().jumps > fewest_jumps) return grid.text();
  }
}

std::string edges(Random& random) {
  return random_grid(random, random.size_or({judge_pond_side, judge_pond_side}), on_an_edge).text();
}

/// Returns a pond with a route, whose jump is at most `longest` along either axis.
std::string bronze_pond(Random& random, Size size, CellMix mix, int longest, PositionChooser place) {
  require_room_for_bronze(size);
  PondGrid grid = filled(random, size, mix);
  while (true) {
    const Jump down_and_across{random.between(1, std::min(longest, size.first - 1)),
                               random.between(1, std::min(longest, size.second - 1))};
    if (down_and_across.one() == down_and_across.other()) continue;
    grid.jump = random.chance(50) ? down_and_across : Jump(down_and_across.other(), down_and_across.one());
    const Position start = place(random, grid);
    const std::vector<Position> walk =
        lay_walk(random, grid, start, *grid.jump, random.between(1, 2 * (size.first + size.second)));
    if (walk.size() == 1) continue;
    return with_ends_at(std::move(grid), start, walk.back()).text();
  }
}

std::string random_bronze(Random& random) {
  const Size size = random.size_within(3, judge_pond_side);
  return bronze_pond(random, size, any_mix(random), 4, anywhere);
}

std::string open_bronze(Random& random) {
  return bronze_pond(random, random.size_within(3, judge_pond_side), {0, 0}, 4, anywhere);
}
std::string tied_bronze(Random& random) {
  return bronze_pond(random, random.size_within(3, judge_pond_side), {0, 100}, 3, anywhere);
}

std::string long_jumps(Random& random) {
  return bronze_pond(random, random.size_within(3, judge_pond_side), {10, 70}, judge_pond_side, anywhere);
}

std::string bronze_edges(Random& random) {
  return bronze_pond(random, random.size_or({judge_pond_side, judge_pond_side}), any_mix(random), 6,
                     on_an_edge);
}

}  // namespace

PondGrid diamond_chain(Random& random) {
  const Size size = random.size_within(5, judge_pond_side);
  PondGrid grid = filled(random, size, {random.between(70, 100), 20});
  const Position start = anywhere(random, grid);
  const std::vector<Position> walk = lay_walk(random, grid, start, {1, 2}, random.between(2, 16));
  if (walk.size() == 1) return with_ends(random, std::move(grid));
  for (std::size_t stop = 2; stop < walk.size(); stop += 2) {
    // The same two jumps in the other order pass through this cell.
    const Position other{walk[stop - 2].row + walk[stop].row - walk[stop - 1].row,
                         walk[stop - 2].column + walk[stop].column - walk[stop - 1].column};
    if (grid.contains(other)) grid.at(other) = Cell::lilypad;
    grid.at(walk[stop]) = Cell::water;
  }
  return with_ends_at(std::move(grid), start, walk.back());
}

std::vector<Shape> knight_pond_shapes(const std::vector<Shape>& own, bool (*count_fits)(const Pond&)) {
  std::vector<Shape> all{{"random", "any mix of water, lilypads and rock", random_pond, 7},
                         {"open", "nothing but water", open_water, 2},
                         {"line", "a single row or column", single_line, 1},
                         {"unreachable", "one end walled in by rock", unreachable, 1},
                         {"ties", "many equally good routes", many_ties, 6},
                         {"detour", "fewest lilypads against fewest jumps", detour, 5},
                         {"edges", "the largest size, with both ends on its edges", edges, 5},
                         {"smallest", "a few cells, with one jump or none", smallest_pond, 4},
                         {"maze", "one winding route between rocks", maze_pond, 10},
                         {"cut", "a maze with a rock on its only route", cut_maze, 3},
                         {"loops", "a maze with rival routes to its farthest cell", looped_maze, 20},
                         {"longest", "the most jumps, and the most added lilypads", longest_route, 6},
                         {"shortcut", "the most jumps that one more lilypad would save", shortcut_pond, 2},
                         {"full", "no rock, and the target reached last: the most cells", full_pond, 6},
                         {"lattice", "the most pairs of water cells that lilypads join", most_pairs, 4},
                         {"queue", "the most cells queued again, or at once", longest_queue, 6}};
  all.insert(all.end(), own.begin(), own.end());
  for (Shape& shape : all) {
    shape.make = [make = shape.make, count_fits](Random& random) {
      while (true) {
        std::string text = make(random);
        const Size size = random.size_or({1, 1});
        if (std::max(size.first, size.second) > judge_pond_side) return text;
        // The library's read_pond would link the streams in, which slows every start of the executable.
        StrictReader reader(text_source(text));
        if (count_fits(read_pond_cells(reader, read_grid_size(reader, judge_pond_side, max_pond_side))))
          return text;
      }
    };
  }
  return all;
}

std::vector<Shape> bronze_pond_shapes() {
  return {{"random", "any mix of water, lilypads and rock", random_bronze, 16},
          {"open", "one winding route through open water", open_bronze, 8},
          {"ties", "nothing but lilypads", tied_bronze, 6},
          {"long-jumps", "jumps nearly as long as the pond", long_jumps, 10},
          {"edges", "the largest size, starting on its edge", bronze_edges, 10},
          {"maze", "a winding route, with shortcuts over water and rock", bronze_maze, 31},
          {"longest", "the most jumps", longest_bronze, 4},
          {"full", "the target reached last: the most cells, the longest queue", full_bronze, 15}};
}

}  // namespace lilypad::app
