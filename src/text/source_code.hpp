/// Tells the code in a C, C++ or Java source from its comments and literals.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <string>

namespace lilypad::app {

/// Returns the place just after the literal that starts at `first`. Only Java's text blocks span lines.
inline std::size_t end_of_literal(const std::string& text, std::size_t first) {
  const std::string quotes = text.substr(first, text.compare(first, 3, R"(""")") == 0 ? 3 : 1);
  std::size_t place = first + quotes.size();
  while (place < text.size() && text.compare(place, quotes.size(), quotes) != 0 &&
         (text[place] != '\n' || quotes.size() > 1))
    place += text[place] == '\\' ? 2U : 1U;
  return std::min(place + quotes.size(), text.size());
}

inline void blank(std::string& text, std::size_t first, std::size_t end) {
  std::replace_if(
      &text[first], &text[end], [](char byte) { return byte != '\n' && byte != '\r'; }, ' ');
}

/// In these copies of a source, spaces replace what is left out, so every line and column stays where it was.
struct BlankedSource {
  std::string without_comments;
  std::string without_comments_or_literals;
};

inline BlankedSource blank_source(const std::string& text) {
  BlankedSource source{text, text};
  for (std::size_t place = 0, end = 0; place < text.size(); place = end) {
    const std::string start = text.substr(place, 2);
    const bool follows_digit = place > 0 && std::isdigit(static_cast<unsigned char>(text[place - 1])) != 0;
    end = place + 1;
    if (start == "//" || start == "/*") {
      end = start == "//" ? std::min(text.find_first_of("\r\n", place), text.size())
                          : std::min(text.find("*/", place + 2), text.size() - 2) + 2;
      blank(source.without_comments, place, end);
      blank(source.without_comments_or_literals, place, end);
    } else if (start[0] == '"' || (start[0] == '\'' && !follows_digit)) {  // In C++, 1'000 is a number.
      end = end_of_literal(text, place);
      blank(source.without_comments_or_literals, place, end);
    }
  }
  return source;
}

/// Says whether a byte may be part of a name or a number.
inline bool is_name_byte(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return std::isalnum(value) != 0 || value >= 0x80 || byte == '_' || byte == '$';
}

}  // namespace lilypad::app
