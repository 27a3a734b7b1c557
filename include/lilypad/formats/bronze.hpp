/// Input: `rows columns M1 M2`, then the pond. Output: the jumps, or -1.
#pragma once

#include <string>

#include "lilypad/formats/pond_format.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

struct BronzeInput {
  Pond pond;
  Jump jump;
};

struct BronzeFormat {
  template <class Reader>
  static BronzeInput read(Reader& reader, Limits limits) {
    const bool judge = limits == Limits::judge;
    const PondSize size = read_pond_size(reader, limits, max_pond_side);
    const Range lengths{1, judge ? judge_pond_side : max_pond_side};
    const auto one = static_cast<int>(reader.integer("the jump length M1", lengths));
    const auto other = static_cast<int>(reader.integer("the jump length M2", lengths));
    if (judge && one == other) reader.reject("a jump length M2 other than M1");
    BronzeInput input{read_pond(reader, size), {one, other}};
    if (judge && !solve_bronze(input.pond, input.jump).reachable) {
      reader.fail("expected a route to the target, which the statement promises, found none");
    }
    return input;
  }

  static std::string answer(const BronzeInput& input) {
    const BronzeAnswer best = solve_bronze(input.pond, input.jump);
    return std::to_string(best.reachable ? best.jumps : -1) + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
