/// These ponds are mostly rock. Their routes are long and winding, so nearly any mistake changes the answer.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "generating/pond_grid.hpp"
#include "generating/pond_parts.hpp"
#include "generating/pond_shapes.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/routes.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "reading/pond_format.hpp"

namespace lilypad::app {
namespace {

/// Each side is at the limit half the time, so some ponds are long and narrow.
Size often_largest(Random& random) {
  const auto side = [&] {
    return random.chance(50) ? judge_pond_side : random.scaled_between(3, judge_pond_side);
  };
  return random.size_or({side(), side()});
}

/// Lays lilypads on rock, depth first, so that there is just one way between any two of them.
void carve(Random& random, PondGrid& grid, Position start) {
  const auto is_open = [&](Position here) { return grid.contains(here) && grid.at(here) != Cell::rock; };
  grid.at(start) = Cell::start;
  for (std::vector<Position> way{start}; !way.empty();) {
    std::vector<Position> choices;
    for (const Position to : grid.jumps_from(way.back())) {
      const auto around = grid.jumps_from(to);
      if (grid.contains(to) && !is_open(to) && std::count_if(around.begin(), around.end(), is_open) == 1) {
        choices.push_back(to);
      }
    }
    if (choices.empty()) {
      way.pop_back();
    } else {
      way.push_back(random.one_of(choices));
      grid.at(way.back()) = Cell::lilypad;
    }
  }
}

/// `opened` is the percentage of the maze's walls that are taken out.
PondGrid knight_maze(Random& random, int opened) {
  PondGrid grid = filled(random, often_largest(random), {100, 0});
  const Position start = on_an_edge(random, grid);
  carve(random, grid, start);
  repaint(random, grid, Cell::rock, Cell::lilypad, opened);
  repaint(random, grid, Cell::lilypad, Cell::water, random.one_of(std::array{0, 10, 25, 40, 60, 80, 100}));
  return with_farthest_target(grid, start);
}

}  // namespace

std::string maze_pond(Random& random) { return knight_maze(random, 0).text(); }

std::string looped_maze(Random& random) { return knight_maze(random, random.between(5, 50)).text(); }

std::string cut_maze(Random& random) {
  PondGrid grid = knight_maze(random, 0);
  const std::vector<Position> route = silver_route(grid.pond());
  if (route.size() > 2) grid.at(route[random.between<std::size_t>(1, route.size() - 2)]) = Cell::rock;
  return grid.text();
}

std::string bronze_maze(Random& random) {
  const Size size = often_largest(random);
  require_room_for_bronze(size);
  const int longest = random.next_variant_of(std::array{3, 6, 15, judge_pond_side});
  while (true) {
    PondGrid grid(size.first, size.second, Cell::rock);
    const int most = std::min(longest, std::max(size.first, size.second) - 1);
    grid.jump = Jump{random.between(1, most), random.between(1, most)};
    const Position start = on_an_edge(random, grid);
    const auto around = grid.jumps_from(start);
    if (grid.jump->one() == grid.jump->other() ||
        std::none_of(around.begin(), around.end(), [&](Position to) { return grid.contains(to); })) {
      continue;
    }
    carve(random, grid, start);
    repaint(random, grid, Cell::rock, Cell::lilypad, random.one_of(std::array{0, 5, 20}));
    grid = with_farthest_target(grid, start);
    repaint(random, grid, Cell::rock, Cell::water, 50);
    return grid.text();
  }
}

}  // namespace lilypad::app
