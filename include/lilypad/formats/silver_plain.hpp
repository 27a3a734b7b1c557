/// A submission answers Silver with the plain solver.
#pragma once

#include <string>

#include "lilypad/formats/silver_format.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/silver_plain.hpp"

namespace lilypad {
namespace detail {

struct PlainSilverFormat : SilverFormat {
  static std::string answer(const Pond& pond) { return print(plain::solve_silver(pond)); }
};

}  // namespace detail
}  // namespace lilypad
