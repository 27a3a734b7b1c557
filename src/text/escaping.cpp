#include "text/escaping.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "system/commands.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

std::string escaped(unsigned char byte) { return "\\x" + hexadecimal(byte, 2); }

/// Returns the length of the character that the text starts with, or 0 if it is not safe to print: a control
/// character, a mark that reverses the text or breaks the line, or a byte that is not UTF-8.
std::size_t safe_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return ' ' <= lead && lead != 0x7F ? 1 : 0;
  const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  const std::string_view bytes = text.substr(0, length);
  const auto is_within = [&](std::string_view first, std::string_view last) {
    return first <= bytes && bytes <= last;
  };
  const bool is_whole =
      bytes.size() == length && std::all_of(bytes.begin() + 1, bytes.end(), is_continuation_byte);
  const bool is_character = is_within("\xC2\xA0", "\xDF\xBF") || is_within("\xE0\xA0\x80", "\xEF\xBF\xBF") ||
                            is_within("\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF");
  // NOLINTBEGIN(misc-misleading-bidirectional): these are U+200E to 200F, 2028 to 202E, and 2066 to 2069.
  const bool steers_text = is_within("\xE2\x80\x8E", "\xE2\x80\x8F") ||
                           is_within("\xE2\x80\xA8", "\xE2\x80\xAE") ||
                           is_within("\xE2\x81\xA6", "\xE2\x81\xA9");
  // NOLINTEND(misc-misleading-bidirectional)
  return is_whole && is_character && !steers_text ? length : 0;
}

/// Returns a word in which the shell's printf makes each byte but a letter or a space from its number in
/// octal.
std::string printf_word(std::string_view bytes) {
  std::string format;
  for (const char character : bytes) {
    const auto byte = static_cast<unsigned char>(character);
    format += std::isalpha(byte) != 0 || byte == ' '
                  ? std::string(1, character)
                  : '\\' + std::to_string(byte / 64 * 100 + byte / 8 % 8 * 10 + byte % 8);
  }
  return "\"$(printf '" + format + "')\"";
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = safe_length(bytes);
    text +=
        length == 0 ? escaped(static_cast<unsigned char>(bytes[0])) : std::string(bytes.substr(0, length));
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string in_ascii(std::string_view bytes) {
  std::string text;
  for (const char character : bytes) {
    const auto byte = static_cast<unsigned char>(character);
    text += byte < ' ' || byte >= 0x7F ? escaped(byte) : std::string(1, character);
  }
  return text;
}

std::string with_spaces_counted(std::string_view line) {
  const std::string long_gap(10, ' ');
  std::string text;
  for (std::size_t gap = 0; (gap = line.find(long_gap)) != std::string_view::npos;) {
    const std::size_t end = std::min(line.find_first_not_of(' ', gap), line.size());
    text += std::string(line.substr(0, gap)) + '[' + std::to_string(end - gap) + " spaces]";
    line.remove_prefix(end);
  }
  return text.append(line);
}

std::string quote(std::string_view input) {
  constexpr std::size_t most_shown = 40;
  return '\'' + in_ascii(input.substr(0, most_shown)) + (input.size() > most_shown ? "...'" : "'");
}

std::string shell_line(Arguments command) {
  for (std::string& word : command) word = printable(word) == word ? shell_word(word) : printf_word(word);
  return joined(command, " ");
}

std::string hexadecimal(std::uint32_t value, std::size_t width) {
  std::string text;
  for (; value != 0 || text.size() < width; value /= 16) text.insert(0, 1, "0123456789ABCDEF"[value % 16]);
  return text;
}

}  // namespace lilypad::app
