/// Mistakes that few random ponds show. These shapes roll until they have a pond that does.
#include <map>

#include "generating/pond_parts.hpp"
#include "generating/pond_shapes.hpp"
#include "lilypad/pond/gold.hpp"
#include "lilypad/pond/silver.hpp"
#include "lilypad/pond/silver_plain.hpp"

namespace lilypad::app {
namespace {

/// Fewer for a large pond, where a roll takes long and one is nearly always enough.
int most_rolls(Size size) { return std::max(size.first, size.second) <= detail::judge_pond_side ? 100 : 1; }

/// What a search finds that takes cells of equal lilypads in order of arrival, and each just once.
std::vector<detail::plain::Cost> costs_by_arrival(const Pond& pond) {
  std::vector<detail::plain::Cost> costs(pond.cells().size(), detail::plain::unreached);
  costs[pond.index(pond.start())] = {0, 0};
  for (std::multimap<int, Position> queue{{0, pond.start()}}; !queue.empty();) {
    const Position from = queue.extract(queue.begin()).mapped();
    for (const Position to : detail::jumps_from(from)) {
      if (pond.at(to) == Cell::rock) continue;
      const detail::plain::Cost offer = detail::plain::after_landing(costs[pond.index(from)], pond.at(to));
      detail::plain::Cost& cost = costs[pond.index(to)];
      if (cost == detail::plain::unreached) queue.emplace(offer.first, to);
      if (cost == detail::plain::unreached || offer < cost) cost = offer;
    }
  }
  return costs;
}

}  // namespace

std::string late_arrival(Dice& dice) {
  const Size size = dice.size_within(12, detail::judge_pond_side);
  for (int rolls_left = most_rolls(size);; --rolls_left) {
    Sketch sketch = filled(dice, size, {dice.between(20, 60), dice.between(25, 60)});
    const Position start = anywhere(dice, sketch);
    sketch = with_farthest_target(sketch, start);
    const Pond pond = sketch.pond();
    const std::vector<detail::plain::Cost> right = detail::plain::least_costs(pond);
    const std::vector<detail::plain::Cost> wrong = costs_by_arrival(pond);
    // The target moves to the lilypad whose jumps come out furthest wrong.
    const auto error = [&](Position here) {
      return wrong[pond.index(here)].second - right[pond.index(here)].second;
    };
    Position worst = pond.target();
    for (const Position here : sketch.places_of(Cell::lilypad)) {
      if (error(here) > error(worst)) worst = here;
    }
    std::swap(sketch.at(worst), sketch.at(pond.target()));
    if (error(worst) > 0 || rolls_left == 1) return sketch.text();
  }
}

std::string twin_joins(Dice& dice) {
  for (int rolls_left = most_rolls(dice.size_or({1, 1}));; --rolls_left) {
    const Sketch sketch = diamond_chain(dice);
    if (rolls_left == 1) return sketch.text();
    const GoldAnswer sets = solve_gold(sketch.pond());
    if (sets.added_lilypads >= 3 && solve_silver(sketch.pond()).routes >= sets.placements + Natural(7))
      return sketch.text();
  }
}

}  // namespace lilypad::app
