/// Input: `rows columns`, then the pond. Output: lilypads and placements, a line each, or -1.
#pragma once

#include <string>

#include "lilypad/judge/pond_format.hpp"
#include "lilypad/pond/gold.hpp"

namespace lilypad {
namespace detail {

struct GoldJudge {
  template <class Reader>
  static Pond read(Reader& reader, Limits limits) {
    return read_pond(reader, read_pond_size(reader, limits, max_gold_side));
  }

  static std::string answer(const Pond& pond) {
    const GoldAnswer best = solve_gold(pond);
    if (!best.reachable) return "-1\n";
    return std::to_string(best.added_lilypads) + '\n' + best.placements.to_string() + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
