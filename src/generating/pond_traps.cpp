/// Few random ponds expose these mistakes, so these shapes try again until they have a pond that does.
#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "generating/pond_grid.hpp"
#include "generating/pond_parts.hpp"
#include "generating/pond_shapes.hpp"
#include "lilypad/pond/gold.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/silver_plain.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "reading/pond_format.hpp"

namespace lilypad::app {
namespace {

/// On a large pond, an attempt takes long, and one is nearly always enough.
int most_attempts(Size size) { return std::max(size.first, size.second) <= judge_pond_side ? 100 : 1; }

/// Returns the costs from a wrong search, which takes cells of equal lilypads in order of arrival, and each
/// just once.
std::vector<detail::Cost> costs_by_arrival(const Pond& pond) {
  std::vector<detail::Cost> costs(pond.cells().size(), detail::plain::unreached);
  costs[pond.index(pond.start())] = {0, 0};
  for (std::multimap<int, Position> queue{{0, pond.start()}}; !queue.empty();) {
    const Position from = queue.extract(queue.begin()).mapped();
    for (const Position to : detail::jumps_from(from)) {
      if (pond.at(to) == Cell::rock) continue;
      const detail::Cost offer = detail::plain::after_landing(costs[pond.index(from)], pond.at(to));
      detail::Cost& cost = costs[pond.index(to)];
      if (cost == detail::plain::unreached) queue.emplace(offer.lilypads, to);
      if (cost == detail::plain::unreached || offer < cost) cost = offer;
    }
  }
  return costs;
}

}  // namespace

std::string late_arrival(Random& random) {
  const Size size = random.size_within(12, judge_pond_side);
  for (int attempts_left = most_attempts(size);; --attempts_left) {
    PondGrid grid = filled(random, size, {random.between(20, 60), random.between(25, 60)});
    const Position start = anywhere(random, grid);
    grid = with_farthest_target(grid, start);
    const Pond pond = grid.pond();
    const std::vector<detail::Cost> right = detail::plain::least_costs(pond);
    const std::vector<detail::Cost> wrong = costs_by_arrival(pond);
    // The target moves to the lilypad whose jumps come out furthest wrong.
    const auto error = [&](Position here) {
      return wrong[pond.index(here)].jumps - right[pond.index(here)].jumps;
    };
    Position worst = pond.target();
    for (const Position here : grid.positions_of(Cell::lilypad)) {
      if (error(here) > error(worst)) worst = here;
    }
    std::swap(grid.at(worst), grid.at(pond.target()));
    if (error(worst) > 0 || attempts_left == 1) return grid.text();
  }
}

std::string twins_pond(Random& random) {
  for (int attempts_left = most_attempts(random.size_or({1, 1}));; --attempts_left) {
    const PondGrid grid = diamond_chain(random);
    if (attempts_left == 1) return grid.text();
    const GoldAnswer sets = solve_gold(grid.pond());
    if (sets.added_lilypads >= 3 && solve_silver(grid.pond()).routes >= sets.placements + Natural(7))
      return grid.text();
  }
}

}  // namespace lilypad::app
