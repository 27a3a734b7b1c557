/// Lilypad Pond (Gold): the fewest lilypads to add, and the number of sets of water cells of that size.
///
/// An optimal set has one cell of each level, so counting goes level by level. A cell's count is the sum
/// over the *union* of its predecessors: the last level's water one jump away, and the feeders of its
/// groups. Listing that union for each cell would be quadratic, so groups are taken largest first, and the
/// sum for each prefix of such a list is kept. Only cells on optimal routes are counted, so no count is
/// larger than the answer.
///
/// Time O(digits x additions). That is near linear in the cells on most ponds, but where many large groups
/// meet in pairs, it can grow with the cube of the side.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "lilypad/pond/gold_levels.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/support/natural.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {

constexpr int max_gold_side = 1000;

/// All zero if the target cannot be reached.
struct GoldAnswer {
  bool reachable = false;
  int added_lilypads = 0;
  Natural placements;
};

namespace detail {

class GoldCounter {
 public:
  GoldCounter(const Pond& pond, const GoldLevels& levels, std::size_t digit_limit)
      : pond_(pond), levels_(levels), digit_limit_(digit_limit), counts_(pond.cells().size()) {}

  Natural count() {
    const int best = levels_.level(pond_.target());
    if (best == 0) return *share(Natural(1));
    for (int level = 1; level <= best; ++level) {
      last_values_ = std::exchange(values_, {});
      prefix_sums_.clear();
      for (const Position water : levels_.water(level)) {
        counts_[pond_.index(water)] = level == 1 ? share(Natural(1)) : count_for(water);
      }
    }
    return *extend(&zero_, levels_.feeders(levels_.group_of(pond_.target())), {});
  }

  /// How many counts have been added: a measure of the work that no clock disturbs.
  std::uint64_t additions() const { return additions_; }

 private:
  using Groups = std::vector<GoldLevels::Group>;

  const Natural* count_for(Position water) {
    std::vector<Position> neighbours;
    Groups groups;
    for (const Position from : jumps_from(water)) {
      if (levels_.level(from) != levels_.level(water) - 1) continue;
      pond_.at(from) == Cell::water ? neighbours.push_back(from) : groups.push_back(levels_.group_of(from));
    }
    const auto rank = [&](GoldLevels::Group group) {
      return std::make_pair(levels_.feeders(group).size(), group);
    };
    std::sort(groups.begin(), groups.end(), [&](auto one, auto other) { return rank(one) > rank(other); });
    groups.erase(std::unique(groups.begin(), groups.end()), groups.end());

    const Natural* sum = &zero_;
    Groups prefix;
    for (const GoldLevels::Group group : groups) {
      Groups longer = prefix;
      longer.push_back(group);
      const Natural*& known = prefix_sums_[longer];
      if (known == nullptr) known = extend(sum, levels_.feeders(group), prefix);
      sum = known;
      prefix = std::move(longer);
    }
    return extend(sum, neighbours, prefix);
  }

  /// Adds the counts of those cells that feed none of the groups, which `base` has counted already.
  const Natural* extend(const Natural* base, const std::vector<Position>& cells, const Groups& counted) {
    Natural sum;
    for (const Position cell : cells) {
      if (levels_.touches_any(cell, counted)) continue;
      sum += *counts_[pond_.index(cell)];
      ++additions_;
    }
    return sum == zero_ ? base : share(std::move(sum += *base));
  }

  /// A level can hold a third of the pond, so equal counts are stored once.
  const Natural* share(Natural value) {
    if (value.digits() > digit_limit_) throw CountTooLarge(digit_limit_);
    return &*values_.insert(std::move(value)).first;
  }

  const Pond& pond_;
  const GoldLevels& levels_;
  std::size_t digit_limit_;
  const Natural zero_{};
  std::set<Natural> values_;
  std::set<Natural> last_values_;
  std::vector<const Natural*> counts_;  // Valid for water of this level and the last.
  std::map<Groups, const Natural*> prefix_sums_;
  std::uint64_t additions_ = 0;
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
