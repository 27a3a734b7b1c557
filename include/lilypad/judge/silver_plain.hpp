/// Silver's format with the plain solver, for a submission.
#pragma once

#include <string>

#include "lilypad/judge/silver_format.hpp"
#include "lilypad/pond/silver_plain.hpp"

namespace lilypad {
namespace detail {

struct PlainSilverJudge : SilverFormat {
  static std::string answer(const Pond& pond) { return print(plain::solve_silver(pond)); }
};

}  // namespace detail
}  // namespace lilypad
