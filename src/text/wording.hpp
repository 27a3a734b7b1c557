/// Writes numbers and lists as they stand in a sentence.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

/// Returns "1 row" or "2 rows".
inline std::string counted(const std::string& digits, std::string_view noun) {
  return digits + ' ' + std::string(noun) + (digits == "1" ? "" : "s");
}

inline std::string counted(std::int64_t count, std::string_view noun) {
  return counted(std::to_string(count), noun);
}

/// Returns "(3, 4)".
inline std::string pair_text(int first, int second) {
  return '(' + std::to_string(first) + ", " + std::to_string(second) + ')';
}

/// Rounds to at most six decimals, and leaves out trailing zeros.
inline std::string decimal(double value, int most_decimals = 6) {
  const double scale = std::pow(10.0, most_decimals);
  std::string text = std::to_string(std::round(value * scale) / scale);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

inline std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

}  // namespace lilypad::app
