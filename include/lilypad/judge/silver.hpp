/// Input: `rows columns`, then the pond. Output: lilypads, jumps and routes, a line each, or -1.
#pragma once

#include <string>

#include "lilypad/judge/pond_format.hpp"
#include "lilypad/pond/silver.hpp"

namespace lilypad {
namespace detail {

struct SilverJudge {
  template <class Reader>
  static Pond read(Reader& reader, Limits limits) {
    return PondFormat<Reader>(reader, limits, max_pond_side).read_cells();
  }

  static std::string answer(const Pond& pond) {
    const SilverAnswer best = solve_silver(pond);
    if (!best.reachable) return "-1\n";
    return std::to_string(best.added_lilypads) + '\n' + std::to_string(best.jumps) + '\n' +
           best.routes.to_string() + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
