/// Colour and progress, which appear only on a terminal.
#pragma once

#include <string>

#include "files/files.hpp"
#include "system/commands.hpp"
#include "system/streams.hpp"
#include "text/screen.hpp"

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

  ~Progress() { show(""); }

  void show(std::string line) const {
    line.resize(screen_width / 2, ' ');
    if (is_visible_) write_bytes(stderr, '\r' + line + '\r');
  }

 private:
  bool is_visible_ = is_terminal(stderr);
};

}  // namespace lilypad::app
