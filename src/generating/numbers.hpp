/// Writing numbers as input, and making numbers and lists smaller.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

/// Calls `add(first, end)` for a whole list, then for its halves, and so on down to single items.
template <class Add>
void for_each_chunk(int count, Add add) {
  for (int length = count; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (int first = 0; first < count; first += length) add(first, std::min(first + length, count));
  }
}

/// Returns the numbers with spaces between them, and a line end.
std::string line_of(std::initializer_list<std::int64_t> numbers);

/// Simplifies an input that is just positive numbers, by making each one smaller.
std::vector<Simplification> smaller_numbers(const Case& test);

}  // namespace lilypad::app
