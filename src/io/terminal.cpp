#include "io/terminal.hpp"

#include <algorithm>

#include "system/system.hpp"

namespace lilypad::app {

std::string coloured(const std::string& text, bool good) {
  if (!is_terminal(stdout) || !environment_variable("NO_COLOR").empty()) return text;
  return (good ? "\x1B[32m" : "\x1B[31m") + text + "\x1B[0m";
}

Progress::Progress() : visible_(is_terminal(stderr)) {}

Progress::~Progress() {
  if (width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
}

void Progress::show(const std::string& line) {
  const auto now = std::chrono::steady_clock::now();
  if (!visible_ || now < next_update_) return;
  next_update_ = now + std::chrono::milliseconds(100);
  width_ = std::max(width_, line.size());
  std::fprintf(stderr, "\r%-*s", static_cast<int>(width_), line.c_str());
}

}  // namespace lilypad::app
