/// Silver's format with the tiled solver, for the executable.
#pragma once

#include <string>

#include "lilypad/judge/silver_format.hpp"
#include "lilypad/pond/silver.hpp"

namespace lilypad {
namespace detail {

struct SilverJudge : SilverFormat {
  static std::string answer(const Pond& pond) { return print(solve_silver(pond)); }
};

}  // namespace detail
}  // namespace lilypad
