/// Silver Lilypad Pond, one cell at a time: a 0-1 BFS over (added lilypads, jumps), and then a count.
///
/// Time O(cells) to search, and about O(cells on optimal routes x digits) to count.
#pragma once

#include <cstddef>
#include <map>
#include <queue>
#include <utility>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/support/natural.hpp"

namespace lilypad {
namespace detail {
namespace plain {

constexpr Cost unreached{-1, -1};

inline Cost after_landing(Cost cost, Cell landing) {
  return {cost.lilypads + (landing == Cell::water ? 1 : 0), cost.jumps + 1};
}

/// Returns each cell's least cost.
///
/// Cells jump in order of cost, and a jump's price depends only on where it lands, so the first cost that
/// a cell gets is its least. There are just two prices, so a queue for each stays sorted by itself, and
/// the cheapest cell is at one of the two fronts. (One deque would sort the lilypads, but not the jumps.)
inline std::vector<Cost> least_costs(const Pond& pond) {
  std::vector<Cost> costs(pond.cells().size(), unreached);
  const auto cost = [&](Position position) -> Cost& { return costs[pond.index(position)]; };
  std::queue<Position> lilypads;
  std::queue<Position> water;
  cost(pond.start()) = {0, 0};
  lilypads.push(pond.start());
  while (!lilypads.empty() || !water.empty()) {
    const bool water_first =
        lilypads.empty() || (!water.empty() && cost(water.front()) < cost(lilypads.front()));
    std::queue<Position>& cheapest = water_first ? water : lilypads;
    const Position from = cheapest.front();
    cheapest.pop();
    for (const Position to : jumps_from(from)) {
      if (pond.at(to) == Cell::rock || cost(to) != unreached) continue;
      cost(to) = after_landing(cost(from), pond.at(to));
      std::queue<Position>& queue = pond.at(to) == Cell::water ? water : lilypads;
      queue.push(to);
    }
  }
  return costs;
}

struct ReadingOrder {
  bool operator()(Position one, Position other) const {
    return one.row != other.row ? one.row < other.row : one.column < other.column;
  }
};

/// Maps a cell to its number of optimal routes to the target.
using Counts = std::map<Position, Natural, ReadingOrder>;

/// Counts the routes to the target that reach each of their cells at its least cost.
///
/// Going back from the target, a jump at a time, meets only cells on such routes. So no number on the way
/// is larger than the answer, whereas a count from the start could pass the digit limit in a dead end.
inline Natural count_routes(const Pond& pond, const std::vector<Cost>& costs, std::size_t digit_limit) {
  const auto cost = [&](Position position) { return costs[pond.index(position)]; };
  Counts later{{pond.target(), Natural(1)}};
  for (int jumps = cost(pond.target()).jumps; jumps > 0; --jumps) {
    Counts earlier;
    for (const auto& entry : later) {
      const Position to = entry.first;
      for (const Position from : jumps_from(to)) {
        if (pond.at(from) == Cell::rock || after_landing(cost(from), pond.at(to)) != cost(to)) continue;
        Natural& routes = earlier[from];
        routes += entry.second;
        if (routes.digits() > digit_limit) throw CountTooLarge(digit_limit);
      }
    }
    later = std::move(earlier);
  }
  return later.begin()->second;  // Only the start is left.
}

/// Throws CountTooLarge if the number of routes has more than `digit_limit` digits.
inline SilverAnswer solve_silver(const Pond& pond, std::size_t digit_limit = max_count_digits) {
  const std::vector<Cost> costs = least_costs(pond);
  const Cost least = costs[pond.index(pond.target())];
  if (least == unreached) return {};
  SilverAnswer best;
  best.reachable = true;
  best.added_lilypads = least.lilypads;
  best.jumps = least.jumps;
  best.routes = count_routes(pond, costs, digit_limit);
  return best;
}

}  // namespace plain
}  // namespace detail
}  // namespace lilypad
