/// A user's source file, and the places in it that tools name.
#pragma once

#include <charconv>
#include <cstddef>
#include <string>
#include <string_view>

#include "text/ascii.hpp"

namespace lilypad::app {

/// Lines and columns count from one, and are zero if they are not known.
struct SourcePlace {
  std::size_t line = 0;
  std::size_t column = 0;
};

struct SourceFile {
  std::string name;  // This is without its folder.
  std::string text;

  /// Returns the first place in this file that a message names, as in "mine.cpp:12:5".
  SourcePlace place_in(std::string_view message) const {
    const std::string start = name + ':';
    const char* const end = message.data() + message.size();
    SourcePlace place;
    for (std::size_t at = 0; place.line == 0 && (at = message.find(start, at)) != std::string_view::npos;
         ++at) {
      // The sanitizers have sources too, and asan_new_delete.cpp is not e.cpp.
      if (at > 0 && !contains(" /\\", message.substr(at - 1, 1))) continue;
      const char* const rest = std::from_chars(message.data() + at + start.size(), end, place.line).ptr;
      if (rest != end && *rest == ':') std::from_chars(rest + 1, end, place.column);
    }
    return place;
  }
};

}  // namespace lilypad::app
