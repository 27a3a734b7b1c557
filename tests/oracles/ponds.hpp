/// Slow, plain answers to the pond problems, as a judge prints them. They share only Pond with the library.
#pragma once

#include <string>

#include "lilypad/pond/pond.hpp"

namespace lilypad::test {

/// Relaxes every jump until nothing improves, then counts forwards.
std::string silver_oracle(const Pond& pond);

/// Tries every set of water cells.
std::string gold_oracle_by_sets(const Pond& pond);

/// Joins every pair of water cells that lilypads connect, and counts shortest paths.
std::string gold_oracle_by_pairs(const Pond& pond);

/// Relaxes every jump until nothing improves.
std::string bronze_oracle(const Pond& pond, int one, int other);

}  // namespace lilypad::test
