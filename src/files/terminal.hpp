/// Colour and progress, which appear only on a terminal.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

namespace lilypad::app {

/// Gives the text a colour, `red_text` or `green_text`, if standard output is a terminal and NO_COLOR is not
/// set.
std::string coloured(const std::string& text, std::string_view colour);

/// A line on standard error that is rewritten as work goes on, and wiped at the end.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(const std::string& line);

 private:
  bool visible_;
  std::size_t width_ = 0;
  std::chrono::steady_clock::time_point next_update_;
};

}  // namespace lilypad::app
