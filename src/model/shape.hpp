/// What a problem supplies for making inputs, and for making them smaller.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace lilypad::app {

class Dice;

struct Size {
  int first;
  int second;
};

/// The cases in a test suite, and what each problem's shares add up to.
constexpr int suite_size = 100;

struct Shape {
  const char* name;
  const char* description;
  std::function<std::string(Dice&)> make;
  /// Its cases in a suite. A shape that takes variants in turn needs one for each.
  int share;
  /// If its turns go through every legal input of the problem, how many there are.
  std::int64_t domain = 0;
  /// Judges are known to pass programs that fail on some shapes. Such a shape runs after all the others, so
  /// that it hides no other failure, and its cases are never shrunk.
  bool runs_last_unshrunk = false;
};

/// Makes a text that is strictly simpler than some input, but need not be legal.
using Simplification = std::function<std::string()>;

}  // namespace lilypad::app
