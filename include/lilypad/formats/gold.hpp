/// Input: `rows columns`, then the pond. Output: lilypads and placements, a line each, or -1.
#pragma once

#include <cstdint>
#include <limits>
#include <string>

#include "lilypad/formats/pond_format.hpp"
#include "lilypad/pond/gold.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/support/natural.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

/// The statement promises that the count fits a signed 64-bit integer.
inline bool keeps_gold_promise(const Pond& pond) {
  return solve_gold(pond).placements <= Natural(std::numeric_limits<std::int64_t>::max());
}

struct GoldFormat {
  template <class Reader>
  static Pond read(Reader& reader, Limits limits) {
    Pond pond = read_pond(reader, read_pond_size(reader, limits, max_gold_side));
    if (limits == Limits::judge && !keeps_gold_promise(pond)) {
      reader.fail("expected a count that fits a signed 64-bit integer, as the statement promises, found " +
                  solve_gold(pond).placements.to_string());
    }
    return pond;
  }

  static std::string answer(const Pond& pond) {
    const GoldAnswer best = solve_gold(pond);
    if (!best.reachable) return "-1\n";
    return std::to_string(best.added_lilypads) + '\n' + best.placements.to_string() + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
