#include "io/text.hpp"

#include <algorithm>
#include <utility>

namespace lilypad::app {
namespace {

std::string escaped(unsigned char byte) { return "\\x" + hexadecimal(byte, 2); }

}  // namespace

std::string printable(std::string_view name) {
  std::string text;
  unsigned char previous = 0;
  for (const char character : name) {
    const auto byte = static_cast<unsigned char>(character);
    if (previous == 0xC2 && 0x80 <= byte && byte < 0xA0) {  // The second block of controls, in UTF-8.
      text.replace(text.size() - 1, 1, escaped(previous) + escaped(byte));
    } else {
      text += byte < ' ' || byte == 0x7F ? escaped(byte) : std::string(1, character);
    }
    previous = byte;
  }
  return text;
}

std::string quote(std::string_view input) {
  constexpr std::size_t most_shown = 40;
  std::string text = "'";
  for (const char character : input.substr(0, most_shown)) {
    const auto byte = static_cast<unsigned char>(character);
    text += byte < ' ' || byte >= 0x7F ? escaped(byte) : std::string(1, character);
  }
  return text + (input.size() > most_shown ? "...'" : "'");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return counted(std::to_string(count), noun);
}

std::string counted(const std::string& digits, std::string_view noun) {
  return digits + ' ' + std::string(noun) + (digits == "1" ? "" : "s");
}

std::string pair_text(int first, int second) {
  return '(' + std::to_string(first) + ", " + std::to_string(second) + ')';
}

std::string wrapped(const std::vector<std::string>& words) {
  constexpr std::size_t width = 80;
  std::string text;
  std::string line = " ";
  for (const std::string& word : words) {
    if (line.size() + 1 + word.size() > width) text += std::exchange(line, " ") + '\n';
    line += ' ' + word;
  }
  return text + line + '\n';
}

std::string entry(std::string term, std::string_view meaning, std::size_t width) {
  term.resize(std::max(term.size() + 2, width), ' ');
  return "  " + term + std::string(meaning) + '\n';
}

std::string shell_word(const std::string& word) {
  const char* const plain = "abcdefghijklmnopqrstuvwxyz0123456789_-+./:,";
  if (!word.empty() && lower_case(word).find_first_not_of(plain) == std::string::npos) return word;
  std::string text = "'";
  for (const char character : word) text += character == '\'' ? "'\\''" : std::string(1, character);
  return text + '\'';
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;
       text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if ('A' <= letter && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string decimal(double value) {
  std::string text = std::to_string(value);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string hexadecimal(std::uint32_t value, std::size_t width) {
  std::string text;
  for (; value != 0 || text.size() < width; value /= 16) text.insert(0, 1, "0123456789ABCDEF"[value % 16]);
  return text;
}

bool all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace lilypad::app
