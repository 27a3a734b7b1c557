/// Input: the blocks that remain. Output: the least and the greatest number stolen, on one line.
#pragma once

#include <cstdint>
#include <string>

#include "lilypad/puzzles/hay_barn.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

constexpr std::int64_t judge_hay_blocks = 1000000000;

struct HayBarnFormat {
  template <class Reader>
  static std::int64_t read(Reader& reader, Limits limits) {
    const std::int64_t remaining = reader.integer(
        "the number of blocks", {1, limits == Limits::judge ? judge_hay_blocks : max_hay_blocks});
    reader.end_line();
    return remaining;
  }

  static std::string answer(const std::int64_t& remaining) {
    const HayBarnAnswer barns = solve_hay_barn(remaining);
    return std::to_string(barns.least.stolen) + ' ' + std::to_string(barns.greatest.stolen) + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
