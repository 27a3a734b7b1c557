/// Writing numbers as input, and making numbers and lists smaller.
#pragma once

#include <algorithm>
#include <cstddef>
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
inline std::string line_of(std::initializer_list<std::int64_t> numbers) {
  std::string line;
  for (const std::int64_t number : numbers) line += std::to_string(number) + ' ';
  line.back() = '\n';
  return line;
}

/// Simplifies an input that is just positive numbers, by making each one smaller.
inline std::vector<Simplification> smaller_numbers(const Case& test) {
  const std::string& text = test.text;
  std::vector<Simplification> simpler;
  for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
    end = text.find_first_of(" \n", first);
    const std::int64_t value = std::stoll(text.substr(first, end - first));
    for (std::int64_t cut = value - 1; cut > 0; cut /= 2) {
      simpler.emplace_back(
          [=] { return std::string(text).replace(first, end - first, std::to_string(value - cut)); });
    }
  }
  return simpler;
}

}  // namespace lilypad::app
