/// Slow, plain answers to the pond problems, as a judge prints them. They share only Pond with the library.
#pragma once

#include <string>

#include "lilypad/pond/pond.hpp"

namespace lilypad::test {

/// Relaxes every jump until nothing improves, then counts forwards.
std::string silver_oracle(const Pond& pond);

}  // namespace lilypad::test
