/// The executable answers Silver with the tiled solver.
#pragma once

#include <string>

#include "lilypad/formats/silver_format.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver.hpp"

namespace lilypad {
namespace detail {

struct TiledSilverFormat : SilverFormat {
  static std::string answer(const Pond& pond) { return print(solve_silver(pond)); }
};

}  // namespace detail
}  // namespace lilypad
