#include "files/terminal.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <string_view>

#include "system/system.hpp"

namespace lilypad::app {

std::string coloured(const std::string& text, std::string_view colour) {
  if (!is_terminal(stdout) || !environment_variable("NO_COLOR").empty()) return text;
  return std::string(colour).append(text).append(plain_text);
}

Progress::Progress() : visible_(is_terminal(stderr)) {}

Progress::~Progress() {
  if (width_ > 0) write_bytes(stderr, '\r' + std::string(width_, ' ') + '\r');
}

void Progress::show(const std::string& line) {
  const auto now = std::chrono::steady_clock::now();
  if (!visible_ || now < next_update_) return;
  next_update_ = now + std::chrono::milliseconds(100);
  width_ = std::max(width_, line.size());
  write_bytes(stderr, '\r' + line + std::string(width_ - line.size(), ' '));
}

}  // namespace lilypad::app
