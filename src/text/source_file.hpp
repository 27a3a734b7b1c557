/// A user's source file, and the lines in it that tools name.
#pragma once

#include <charconv>
#include <cstddef>
#include <string>
#include <string_view>

#include "text/ascii.hpp"

namespace lilypad::app {

struct SourceFile {
  std::string name;  // This is without its folder.
  std::string text;

  /// Returns the first line of this file that a message names, as in "mine.cpp:12:5", or else zero.
  std::size_t line_in(std::string_view message) const {
    const std::string start = name + ':';
    std::size_t line = 0;
    for (std::size_t at = 0; line == 0 && (at = message.find(start, at)) != std::string_view::npos; ++at) {
      // The sanitizers have sources too, and asan_new_delete.cpp is not e.cpp.
      if (at == 0 || contains(" /\\", message.substr(at - 1, 1)))
        std::from_chars(message.data() + at + start.size(), message.data() + message.size(), line);
    }
    return line;
  }
};

}  // namespace lilypad::app
