/// What a problem supplies for making inputs, and for making them smaller.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

namespace lilypad::app {

class Dice;

struct Size {
  int first;
  int second;
};

struct Shape {
  enum class Scale { growing, always_large };

  const char* name;
  const char* description;
  std::string (*make)(Dice&);
  Scale scale = Scale::growing;
  const char* caveat = nullptr;  // For someone whose program fails on it.
};

/// Makes a text that is strictly simpler than some input, but need not be legal.
using Simplification = std::function<std::string()>;

/// Calls `add(first, end)` for a whole list, then for its halves, and so on down to single items.
template <class Add>
void for_each_chunk(int count, Add add) {
  for (int length = count; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (int first = 0; first < count; first += length) add(first, std::min(first + length, count));
  }
}

/// The numbers with spaces between, and a line end.
std::string line_of(std::initializer_list<std::int64_t> numbers);

/// For inputs that are just positive numbers: makes each one smaller.
std::vector<Simplification> smaller_numbers(const std::string& text);

}  // namespace lilypad::app
