/// Colour and progress, which appear only on a terminal.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>

#include "files/files.hpp"
#include "system/commands.hpp"
#include "system/streams.hpp"

namespace lilypad::app {

/// Prints the text, in colour if standard output is a terminal and NO_COLOR is not set.
inline void print_in_colour(const std::string& text, Colour colour) {
  if (!is_terminal(stdout) || !environment_variable("NO_COLOR").empty()) return print(text);
  write_in_colour(stdout, text, colour);
}

/// A line on standard error that is rewritten as work goes on, and wiped at the end.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  ~Progress() {
    if (width_ > 0) write_bytes(stderr, '\r' + std::string(width_, ' ') + '\r');
  }

  void show(const std::string& line) {
    const auto now = std::chrono::steady_clock::now();
    if (!visible_ || now < next_update_) return;
    next_update_ = now + std::chrono::milliseconds(100);
    width_ = std::max(width_, line.size());
    write_bytes(stderr, '\r' + line + std::string(width_ - line.size(), ' '));
  }

 private:
  bool visible_ = is_terminal(stderr);
  std::size_t width_ = 0;
  std::chrono::steady_clock::time_point next_update_;
};

}  // namespace lilypad::app
