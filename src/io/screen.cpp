#include "io/screen.hpp"

#include <algorithm>
#include <utility>

namespace lilypad::app {

std::string wrapped(const std::vector<std::string>& words) {
  std::string text;
  std::string line = " ";
  for (const std::string& word : words) {
    if (line.size() + 1 + word.size() > screen_width) text += std::exchange(line, " ") + '\n';
    line += ' ' + word;
  }
  return text + line + '\n';
}

std::string entry(std::string term, std::string_view meaning, std::size_t width) {
  term.resize(std::max(term.size() + 2, width), ' ');
  return "  " + term + std::string(meaning) + '\n';
}

}  // namespace lilypad::app
