#include "text/screen.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

constexpr std::string_view dots = "...";

/// Returns the bytes from `first` to `end`, less any character that those places cut through.
std::string whole_characters(const std::string& text, std::size_t first, std::size_t end) {
  const auto continues = [&](std::size_t place) {
    return place < text.size() && is_continuation_byte(text[place]);
  };
  while (first < end && continues(first)) ++first;
  while (first < end && continues(end)) --end;
  return text.substr(first, end - first);
}

}  // namespace

bool fits_report_width(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  return std::all_of(lines.begin(), lines.end(),
                     [](std::string_view line) { return line.size() + 2 <= screen_width; });
}

std::string wrap_words(const std::vector<std::string>& words) {
  std::string text;
  std::string line = " ";
  for (const std::string& word : words) {
    if (line.size() + 1 + word.size() > screen_width - 2) text += std::exchange(line, "   ") + '\n';
    line += ' ' + word;
  }
  return text + line + '\n';
}

std::string wrap_names(const std::string& heading, const std::vector<std::string>& names) {
  constexpr std::size_t most_names = 8;
  std::vector<std::string> words{heading + ':'};
  for (std::size_t index = 0; index < std::min(names.size(), most_names); ++index)
    words.push_back(names[index] + (index + 1 < names.size() ? "," : ""));
  if (names.size() > most_names)
    words.push_back("and " + std::to_string(names.size() - most_names) + " more");
  return wrap_words(words);
}

std::string wrap_sentence(std::string_view sentence, std::size_t indent) {
  std::string text;
  for (std::size_t margin = indent; !sentence.empty(); margin = indent + 2) {
    const std::size_t room = screen_width - margin;
    std::size_t length = sentence.size();
    if (length > room) {
      const std::size_t semicolon = sentence.rfind(';', room - 1);
      const std::size_t space = std::min(sentence.rfind(' ', room), sentence.find(' ', room));
      length = semicolon != std::string_view::npos ? semicolon + 1 : std::min(space, sentence.size());
    }
    text += std::string(margin, ' ').append(sentence.substr(0, length)) + '\n';
    sentence.remove_prefix(std::min(sentence.find_first_not_of(' ', length), sentence.size()));
  }
  return text;
}

std::string abridged(std::string_view line, std::size_t width) {
  std::string safe = printable(replaced(line.substr(0, line.find_last_not_of('\r') + 1), "\t", "    "));
  if (safe.size() <= width) return safe;
  const std::size_t half = (width - dots.size()) / 2;
  return whole_characters(safe, 0, half).append(dots) +
         whole_characters(safe, safe.size() - half, safe.size());
}

std::string excerpt_around(std::string_view text, std::size_t place, std::size_t width) {
  const std::size_t skipped = place - std::min(place, width);
  const std::string before = printable(text.substr(0, place).substr(std::min(skipped, text.size())));
  std::string safe = before + printable(text.substr(std::min(place, text.size()), width + 1));
  if (skipped == 0 && safe.size() <= width) return safe;
  const std::size_t lead = width / 2;
  if (before.size() > lead + dots.size())
    safe = std::string(dots) + whole_characters(safe, before.size() - lead, safe.size());
  return safe.size() <= width ? safe : whole_characters(safe, 0, width - dots.size()).append(dots);
}

std::string list_entry(std::string term, std::string_view meaning, std::size_t width) {
  term.resize(std::max(term.size() + 2, width), ' ');
  return "  " + term + std::string(meaning) + '\n';
}

}  // namespace lilypad::app
