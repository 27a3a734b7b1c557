/// What a problem states for making inputs, and for making them smaller.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace lilypad::app {

class Random;

struct Size {
  int first;
  int second;
};

/// A test suite has this many cases, and the shares of each problem's shapes add up to it.
constexpr int suite_size = 100;

struct Shape {
  const char* name;
  const char* description;
  std::function<std::string(Random&)> make;
  /// This is its number of cases in a suite. A shape with variants needs one case for each.
  int share;
  /// If its variants are all the legal inputs of the problem, this is their number.
  std::int64_t legal_inputs = 0;
  /// Judges are known to pass programs that fail on some shapes. Such a shape runs after all the others, so
  /// that it hides no other failure, and its cases are never shrunk.
  bool runs_last_unshrunk = false;
};

/// Makes a text that is strictly simpler than some input, but need not be legal.
using Simplification = std::function<std::string()>;

}  // namespace lilypad::app
