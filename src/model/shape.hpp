/// What a problem supplies for making inputs, and for making them smaller.
#pragma once

#include <functional>
#include <string>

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

}  // namespace lilypad::app
