/// Input: `rows columns`, then the pond. Output: lilypads, jumps and routes, a line each, or -1.
#pragma once

#include <string>

#include "lilypad/formats/pond_format.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

struct SilverFormat {
  template <class Reader>
  static Pond read(Reader& reader, Limits limits) {
    return read_pond(reader, read_pond_size(reader, limits, max_pond_side));
  }

  static std::string print(const SilverAnswer& best) {
    if (!best.reachable) return "-1\n";
    return std::to_string(best.added_lilypads) + '\n' + std::to_string(best.jumps) + '\n' +
           best.routes.to_string() + '\n';
  }
};

}  // namespace detail
}  // namespace lilypad
