/// Tells the code in a C, C++ or Java source from its comments and literals.
#pragma once

#include <string>

namespace lilypad::app {

/// In these copies of a source, spaces replace what is left out, so every line and column stays where it was.
struct BlankedSource {
  std::string without_comments;
  std::string without_comments_or_literals;
};

BlankedSource blank_source(const std::string& text);

/// Says whether a byte may be part of a name or a number.
bool is_name_byte(char byte);

}  // namespace lilypad::app
