/// Lilypad Pond (Gold): the fewest lilypads to add, and the number of sets of water cells of that size.
///
/// A cell's *level* is the fewest lilypads to add to stand on it. A *component* is a set of lilypads that
/// jumps connect, and its *entrances* are the water cells of its own level that are one jump from it.
///
/// An optimal set has one cell of each level, so counting goes level by level. A cell's count is the sum over
/// the *union* of its predecessors: the previous level's water one jump away, and the entrances of the
/// components one jump away. Listing that union for each cell would be quadratic, so components are taken
/// largest first, and the sum for each prefix of such a list is kept. Only cells on optimal routes are
/// counted, so no count is larger than the answer.
///
/// Time O(digits x additions). That is near linear in the cells on most ponds, but where many large
/// components meet in pairs, it can grow with the cube of the side.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/support/natural.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {

constexpr int max_gold_side = 1000;

/// Every field is zero if the target cannot be reached.
struct GoldAnswer {
  bool reachable = false;
  int added_lilypads = 0;
  Natural placements;
};

namespace detail {

constexpr int no_level = std::numeric_limits<int>::max();

/// Returns each cell's level, by a 0-1 BFS. The cost is on the cell entered, so a cell's first level is
/// final.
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
      if (water) {
        queue.push_back(to);
      } else {
        queue.push_front(to);
      }
    }
  }
  return levels;
}

/// Finds the cells on routes that add the fewest lilypads, with their levels and components. Time O(cells).
class GoldLevels {
 public:
  using Component = std::uint32_t;

  explicit GoldLevels(const Pond& pond)
      : pond_(pond), levels_(levels_from(pond, pond.start())), components_(levels_.size(), no_component) {
    const int best = level(pond.target());
    if (best == no_level) return;
    water_.resize(static_cast<std::size_t>(best) + 1);
    const std::vector<int> remaining = levels_from(pond, pond.target());
    for (Position here{0, 0}; here.row < pond.rows(); ++here.row) {
      for (here.column = 0; here.column < pond.columns(); ++here.column) {
        const std::size_t cell = pond.index(here);
        const bool water = pond.at(here) == Cell::water;  // Both searches have paid for such a cell.
        if (levels_[cell] == no_level || levels_[cell] + remaining[cell] != best + (water ? 1 : 0)) continue;
        if (water) water_[static_cast<std::size_t>(levels_[cell])].push_back(here);
        if (!water && components_[cell] == no_component) add_component(here);
      }
    }
  }

  int level(Position position) const {
    return pond_.contains(position) ? levels_[pond_.index(position)] : no_level;
  }

  /// Returns the water cells of a level that are on optimal routes.
  const std::vector<Position>& water(int level) const { return water_[static_cast<std::size_t>(level)]; }

  /// The lilypad must be on an optimal route.
  Component component_of(Position lilypad) const { return components_[pond_.index(lilypad)]; }

  const std::vector<Position>& entrances(Component component) const { return entrances_[component]; }

  bool touches_any(Position water, const std::vector<Component>& components) const {
    for (const Component component : components) {
      for (const Position next : jumps_from(water)) {
        if (pond_.contains(next) && component_of(next) == component) return true;
      }
    }
    return false;
  }

 private:
  enum : Component { no_component = std::numeric_limits<Component>::max() };

  void add_component(Position first) {
    const auto component = static_cast<Component>(entrances_.size());
    std::vector<Position> entrances;
    components_[pond_.index(first)] = component;
    for (std::vector<Position> stack{first}; !stack.empty();) {
      const Position from = stack.back();
      stack.pop_back();
      for (const Position to : jumps_from(from)) {
        if (level(to) != level(first) || component_of(to) == component) continue;
        components_[pond_.index(to)] = component;
        std::vector<Position>& list = pond_.at(to) == Cell::water ? entrances : stack;
        list.push_back(to);
      }
    }
    // Entrances were marked only so that each is listed once.
    for (const Position entrance : entrances) components_[pond_.index(entrance)] = no_component;
    entrances_.push_back(std::move(entrances));
  }

  const Pond& pond_;
  std::vector<int> levels_;
  std::vector<Component> components_;
  std::vector<std::vector<Position>> water_;
  std::vector<std::vector<Position>> entrances_;
};

/// Counts the optimal sets, one level at a time.
class GoldCounter {
 public:
  GoldCounter(const Pond& pond, const GoldLevels& levels, std::size_t digit_limit)
      : pond_(pond), levels_(levels), digit_limit_(digit_limit), counts_(pond.cells().size()) {}

  Natural count() {
    const int best = levels_.level(pond_.target());
    if (best == 0) return *intern(Natural(1));
    for (int level = 1; level <= best; ++level) {
      last_values_ = std::exchange(values_, {});
      prefix_sums_.clear();
      for (const Position water : levels_.water(level)) {
        counts_[pond_.index(water)] = level == 1 ? intern(Natural(1)) : count_for(water);
      }
    }
    return *add_counts(&zero_, levels_.entrances(levels_.component_of(pond_.target())), {});
  }

 private:
  using Components = std::vector<GoldLevels::Component>;

  const Natural* count_for(Position water) {
    std::vector<Position> neighbours;
    Components components;
    for (const Position from : jumps_from(water)) {
      if (levels_.level(from) != levels_.level(water) - 1) continue;
      if (pond_.at(from) == Cell::water) {
        neighbours.push_back(from);
      } else {
        components.push_back(levels_.component_of(from));
      }
    }
    const auto rank = [&](GoldLevels::Component component) {
      return std::make_pair(levels_.entrances(component).size(), component);
    };
    std::sort(components.begin(), components.end(),
              [&](auto one, auto other) { return rank(one) > rank(other); });
    components.erase(std::unique(components.begin(), components.end()), components.end());

    const Natural* sum = &zero_;
    Components prefix;
    for (const GoldLevels::Component component : components) {
      Components longer = prefix;
      longer.push_back(component);
      const Natural*& known = prefix_sums_[longer];
      if (known == nullptr) known = add_counts(sum, levels_.entrances(component), prefix);
      sum = known;
      prefix = std::move(longer);
    }
    return add_counts(sum, neighbours, prefix);
  }

  /// Adds the cells' counts to `base`, except for entrances of the `counted` components, which it has
  /// already.
  const Natural* add_counts(const Natural* base, const std::vector<Position>& cells,
                            const Components& counted) {
    Natural sum;
    for (const Position cell : cells) {
      if (!levels_.touches_any(cell, counted)) sum += *counts_[pond_.index(cell)];
    }
    return sum == zero_ ? base : intern(std::move(sum += *base));
  }

  /// A level can hold a third of the pond, so equal counts are stored once.
  const Natural* intern(Natural value) {
    if (value.digits() > digit_limit_) throw CountTooLarge(digit_limit_);
    return &*values_.insert(std::move(value)).first;
  }

  const Pond& pond_;
  const GoldLevels& levels_;
  std::size_t digit_limit_;
  const Natural zero_{};
  std::set<Natural> values_;
  std::set<Natural> last_values_;
  /// Only the entries for water of this level and the previous one are valid.
  std::vector<const Natural*> counts_;
  std::map<Components, const Natural*> prefix_sums_;
};

}  // namespace detail

/// Throws std::invalid_argument if a side is longer than `max_gold_side`, and CountTooLarge if the number
/// of placements has more than `digit_limit` digits.
inline GoldAnswer solve_gold(const Pond& pond, std::size_t digit_limit = max_count_digits) {
  for (const int side : {pond.rows(), pond.columns()})
    detail::require_within("a side", side, {1, max_gold_side});
  const detail::GoldLevels levels(pond);
  const int best = levels.level(pond.target());
  if (best == detail::no_level) return {};
  return {true, best, detail::GoldCounter(pond, levels, digit_limit).count()};
}

}  // namespace lilypad
