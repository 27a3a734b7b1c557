/// Takes text apart, whatever the locale.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

constexpr std::size_t max_integer_length = 20;  // This fits a sign and 19 digits.

constexpr bool is_digit(char32_t character) { return '0' <= character && character <= '9'; }

inline bool all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;
       text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if ('A' <= letter && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

inline bool ends_with(std::string_view text, std::string_view end) {
  return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

inline std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
  std::string result;
  for (std::size_t place = 0; (place = text.find(part)) != std::string_view::npos;
       text.remove_prefix(place + part.size()))
    result.append(text.substr(0, place)).append(replacement);
  return result.append(text);
}

/// Drops spaces, tabs and CR from both ends.
inline std::string_view trimmed(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
  return text.substr(std::min(text.find_first_not_of(" \t\r"), text.size()));
}

/// Returns what follows the marker, trimmed, or nothing if the text lacks the marker.
inline std::string_view text_after(std::string_view text, std::string_view marker) {
  return contains(text, marker) ? trimmed(text.substr(text.find(marker) + marker.size())) : "";
}

/// Returns the index of the first byte in which the two differ, or else the length of the shorter.
inline std::size_t first_difference(std::string_view one, std::string_view other) {
  return static_cast<std::size_t>(std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first -
                                  one.begin());
}

}  // namespace lilypad::app
