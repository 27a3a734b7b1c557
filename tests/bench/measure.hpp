/// Time and memory of a piece of work, in this process.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>

namespace lilypad::test {

/// The median of three runs.
template <class Work>
double milliseconds(Work work) {
  std::array<double, 3> times{};
  for (double& time : times) {
    const auto began = std::chrono::steady_clock::now();
    work();
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
  }
  std::sort(times.begin(), times.end());
  return times[1];
}

/// The most bytes that were held from `new` since the last call, beyond those held at that call.
std::size_t peak_bytes();

}  // namespace lilypad::test
