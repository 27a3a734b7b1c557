/// The slips that a contestant makes, one token at a time.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace lilypad::test {

struct Edit {
  std::size_t place;
  std::string before;
  std::string after;
};

/// The edits change comparisons, operators, constants, array sizes and types, and swap n and m, outside
/// comments and strings.
std::vector<Edit> edits_of(const std::string& source);

}  // namespace lilypad::test
