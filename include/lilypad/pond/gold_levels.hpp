/// The part of a pond that Gold's count can use: the cells on routes that add the fewest lilypads.
///
/// A cell's *level* is the fewest lilypads to add to stand on it. A *group* is a set of lilypads joined
/// by jumps, and its *feeders* are the water cells next to it of its own level.
///
/// Time and memory O(cells).
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <utility>
#include <vector>

#include "lilypad/pond/pond.hpp"

namespace lilypad {
namespace detail {

constexpr int no_level = std::numeric_limits<int>::max();

/// 0-1 BFS. The cost is on the cell entered, so a cell's first level is final.
inline std::vector<int> levels_from(const Pond& pond, Position origin) {
  std::vector<int> levels(pond.cells().size(), no_level);
  levels[pond.index(origin)] = 0;
  for (std::deque<Position> queue{origin}; !queue.empty();) {
    const Position from = queue.front();
    queue.pop_front();
    for (const Position to : jumps_from(from)) {
      if (pond.at(to) == Cell::rock || levels[pond.index(to)] != no_level) continue;
      const bool water = pond.at(to) == Cell::water;
      levels[pond.index(to)] = levels[pond.index(from)] + (water ? 1 : 0);
      water ? queue.push_back(to) : queue.push_front(to);
    }
  }
  return levels;
}

class GoldLevels {
 public:
  using Group = std::uint32_t;

  explicit GoldLevels(const Pond& pond)
      : pond_(pond), levels_(levels_from(pond, pond.start())), groups_(levels_.size(), no_group) {
    const int best = level(pond.target());
    if (best == no_level) return;
    water_.resize(static_cast<std::size_t>(best) + 1);
    const std::vector<int> remaining = levels_from(pond, pond.target());
    for (Position here{0, 0}; here.row < pond.rows(); ++here.row) {
      for (here.column = 0; here.column < pond.columns(); ++here.column) {
        const std::size_t cell = pond.index(here);
        const bool water = pond.at(here) == Cell::water;  // Then both searches paid for it.
        if (levels_[cell] == no_level || levels_[cell] + remaining[cell] != best + (water ? 1 : 0)) continue;
        if (water) water_[static_cast<std::size_t>(levels_[cell])].push_back(here);
        if (!water && groups_[cell] == no_group) add_group(here);
      }
    }
  }

  int level(Position position) const {
    return pond_.contains(position) ? levels_[pond_.index(position)] : no_level;
  }

  /// The water cells of a level that are on optimal routes.
  const std::vector<Position>& water(int level) const { return water_[static_cast<std::size_t>(level)]; }

  /// For a lilypad on an optimal route.
  Group group_of(Position lilypad) const { return groups_[pond_.index(lilypad)]; }

  const std::vector<Position>& feeders(Group group) const { return feeders_[group]; }

  bool touches_any(Position water, const std::vector<Group>& groups) const {
    for (const Group group : groups) {
      for (const Position next : jumps_from(water)) {
        if (pond_.contains(next) && group_of(next) == group) return true;
      }
    }
    return false;
  }

 private:
  enum : Group { no_group = std::numeric_limits<Group>::max() };

  void add_group(Position first) {
    const auto group = static_cast<Group>(feeders_.size());
    std::vector<Position> feeders;
    groups_[pond_.index(first)] = group;
    for (std::vector<Position> stack{first}; !stack.empty();) {
      const Position from = stack.back();
      stack.pop_back();
      for (const Position to : jumps_from(from)) {
        if (level(to) != level(first) || group_of(to) == group) continue;
        groups_[pond_.index(to)] = group;
        (pond_.at(to) == Cell::water ? feeders : stack).push_back(to);
      }
    }
    // Feeders were marked only so that each is listed once.
    for (const Position feeder : feeders) groups_[pond_.index(feeder)] = no_group;
    feeders_.push_back(std::move(feeders));
  }

  const Pond& pond_;
  std::vector<int> levels_;
  std::vector<Group> groups_;
  std::vector<std::vector<Position>> water_;
  std::vector<std::vector<Position>> feeders_;
};

}  // namespace detail
}  // namespace lilypad
