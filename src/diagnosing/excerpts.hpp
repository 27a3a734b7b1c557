/// Cuts what a program wrote to fit a screen. Every line is indented.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judging/compare.hpp"
#include "model/answer.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

/// Returns two columns under their labels, in which long lines are shown around their first difference.
inline std::string side_by_side(std::string_view expected, std::string_view found, ValueLabels labels = {}) {
  constexpr std::size_t most_lines = 10;
  constexpr std::size_t widest = (screen_width - 6) / 2;
  const Lines left = lines_of(expected);
  const Lines right = lines_of(found);
  const std::size_t count = std::max(left.size(), right.size());
  std::vector<std::pair<std::string, std::string>> rows{
      {labels.answer + std::string(":"), labels.output + std::string(right.empty() ? ": nothing" : ":")}};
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

/// Wraps a long line, and cuts only words that are wider than the screen.
inline std::string wrapped_line(std::string_view line) {
  const std::string safe = abridged(line, 4 * screen_width);
  std::vector<std::string> words;
  for (const std::string_view word : split(safe, ' ')) words.push_back(abridged(word, screen_width - 6));
  return wrap_sentence(joined(words, " "), 4);
}

/// Returns the first and the last lines, or nothing if there are none. A stack trace is indented below the
/// name of its exception, so the last line that is not indented is shown too, whole and with the line after
/// it.
inline std::string errors_excerpt(std::string_view errors) {
  constexpr std::size_t first_lines = 2;
  constexpr std::size_t last_lines = 7;
  const std::vector<std::string_view> lines =
      split(errors.substr(0, errors.find_last_not_of(" \t\r\n") + 1), '\n');
  if (lines.back().empty()) return "";
  std::size_t heading = lines.size() - 1;
  while (heading > 0 && lines[heading].find_first_not_of(" \t\r") != 0) --heading;
  std::string text = "  standard error:\n";
  bool was_shown = true;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const bool is_shown =
        line < first_lines || line + last_lines >= lines.size() || line == heading || line == heading + 1;
    if (is_shown)
      text += line == heading ? wrapped_line(lines[line])
                              : "    " + abridged(lines[line], screen_width - 4) + '\n';
    if (std::exchange(was_shown, is_shown) && !is_shown) text += "    ...\n";
  }
  return text;
}

}  // namespace lilypad::app
