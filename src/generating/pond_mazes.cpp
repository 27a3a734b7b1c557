/// Ponds that are mostly rock. Their routes are long and winding, so nearly any slip changes the answer.
#include "generating/pond_parts.hpp"
#include "generating/pond_shapes.hpp"
#include "lilypad/pond/routes.hpp"

namespace lilypad::app {
namespace {

/// Each side is at the limit half the time, so some ponds are long and narrow.
Size often_largest(Dice& dice) {
  const auto side = [&] {
    return dice.chance(50) ? detail::judge_pond_side : dice.grown(3, detail::judge_pond_side);
  };
  return dice.size_or({side(), side()});
}

/// Lays lilypads on rock, depth first, so that there is just one way between any two of them.
void carve(Dice& dice, Sketch& sketch, Position start) {
  const auto is_open = [&](Position here) { return sketch.contains(here) && sketch.at(here) != Cell::rock; };
  sketch.at(start) = Cell::start;
  for (std::vector<Position> way{start}; !way.empty();) {
    std::vector<Position> choices;
    for (const Position to : sketch.jumps_from(way.back())) {
      const auto around = sketch.jumps_from(to);
      if (sketch.contains(to) && !is_open(to) && std::count_if(around.begin(), around.end(), is_open) == 1) {
        choices.push_back(to);
      }
    }
    if (choices.empty()) {
      way.pop_back();
    } else {
      way.push_back(dice.one_of(choices));
      sketch.at(way.back()) = Cell::lilypad;
    }
  }
}

/// `opened` is the percentage of the maze's walls that are taken out.
Sketch knight_maze(Dice& dice, int opened) {
  Sketch sketch = filled(dice, often_largest(dice), {100, 0});
  const Position start = on_an_edge(dice, sketch);
  carve(dice, sketch, start);
  repaint(dice, sketch, Cell::rock, Cell::lilypad, opened);
  repaint(dice, sketch, Cell::lilypad, Cell::water, dice.one_of(std::array{0, 10, 25, 40, 60, 80, 100}));
  return with_farthest_target(sketch, start);
}

}  // namespace

std::string maze_pond(Dice& dice) { return knight_maze(dice, 0).text(); }

std::string looped_maze(Dice& dice) { return knight_maze(dice, dice.between(5, 50)).text(); }

std::string cut_maze(Dice& dice) {
  Sketch sketch = knight_maze(dice, 0);
  const std::vector<Position> route = silver_route(sketch.pond());
  if (route.size() > 2) sketch.at(route[dice.between<std::size_t>(1, route.size() - 2)]) = Cell::rock;
  return sketch.text();
}

std::string bronze_maze(Dice& dice) {
  const Size size = often_largest(dice);
  require_room_for_bronze(size);
  const int longest = dice.next_of(std::array{3, 6, 15, detail::judge_pond_side});
  while (true) {
    Sketch sketch(size.first, size.second, Cell::rock);
    const int most = std::min(longest, std::max(size.first, size.second) - 1);
    sketch.jump = Jump{dice.between(1, most), dice.between(1, most)};
    const Position start = on_an_edge(dice, sketch);
    const auto around = sketch.jumps_from(start);
    if (sketch.jump->one() == sketch.jump->other() ||
        std::none_of(around.begin(), around.end(), [&](Position to) { return sketch.contains(to); })) {
      continue;
    }
    carve(dice, sketch, start);
    repaint(dice, sketch, Cell::rock, Cell::lilypad, dice.one_of(std::array{0, 5, 20}));
    sketch = with_farthest_target(sketch, start);
    repaint(dice, sketch, Cell::rock, Cell::water, 50);
    return sketch.text();
  }
}

}  // namespace lilypad::app
