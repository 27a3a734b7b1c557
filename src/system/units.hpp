/// The units of time and memory, and the size of the longest output.
#pragma once

#include <chrono>
#include <cstddef>

namespace lilypad::app {

using Seconds = std::chrono::duration<double>;

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// An output may be this long, which is many times the longest right answer.
constexpr std::size_t max_output_mebibytes = 16;
constexpr std::size_t max_output_bytes = max_output_mebibytes * mebibyte;

}  // namespace lilypad::app
