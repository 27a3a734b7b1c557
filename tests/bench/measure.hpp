/// Time and memory of a piece of work in this process, and the time of another process.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <ratio>
#include <string>
#include <vector>

namespace lilypad::test {

inline double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// Returns the median time of some runs.
template <class Work>
double milliseconds(Work work, std::size_t runs = 3) {
  std::vector<double> times(runs);
  for (double& time : times) {
    const auto began = std::chrono::steady_clock::now();
    work();
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
  }
  return median(times);
}

/// Times one run of a program, from its start to its exit, with the file as its input. Throws if it fails.
double process_milliseconds(std::vector<std::string> command, const std::string& input_file);

/// Returns the most bytes that were held from `new` since the last call, beyond those held at that call.
std::size_t peak_bytes();

}  // namespace lilypad::test
