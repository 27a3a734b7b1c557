/// Cuts what a program wrote to fit a screen. Every line is indented.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/answer.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"

namespace lilypad::app {

/// Returns two columns, in which long lines are shown around their first difference.
inline std::string side_by_side(std::string_view expected, std::string_view found) {
  constexpr std::size_t most_lines = 10;
  constexpr std::size_t widest = (screen_width - 6) / 2;
  const Lines left = lines_of(expected);
  const Lines right = lines_of(found);
  const std::size_t count = std::max(left.size(), right.size());
  std::vector<std::pair<std::string, std::string>> rows{
      {"expected:", right.empty() ? "found: nothing" : "found:"}};
  for (std::size_t line = 0; line < std::min(count, most_lines); ++line) {
    const std::string one = line < left.size() ? with_spaces_counted(left[line]) : "";
    const std::string other = line < right.size() ? with_spaces_counted(right[line]) : "";
    const std::size_t place = first_difference(one, other);
    rows.emplace_back(excerpt_around(one, place, widest), excerpt_around(other, place, widest));
  }
  if (count > most_lines)
    rows.emplace_back(left.size() > most_lines ? "..." : "", right.size() > most_lines ? "..." : "");
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.first.size());
  std::string text;
  for (const auto& [one, other] : rows)
    text += other.empty() ? "  " + one + '\n' : list_entry(one, other, width + 3);
  return text;
}

/// Returns the first and the last lines, or nothing if there are none.
inline std::string errors_excerpt(std::string_view errors) {
  constexpr std::size_t first_lines = 2;
  constexpr std::size_t last_lines = 7;
  const std::vector<std::string_view> lines =
      split(errors.substr(0, errors.find_last_not_of(" \t\r\n") + 1), '\n');
  if (lines.back().empty()) return "";
  std::string text = "  standard error:\n";
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (line == first_lines && lines.size() > first_lines + 1 + last_lines) {
      text += "    ...\n";
      line = lines.size() - last_lines;
    }
    text += "    " + abridged(lines[line], screen_width - 4) + '\n';
  }
  return text;
}

}  // namespace lilypad::app
