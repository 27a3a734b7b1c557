#include "io/escaping.hpp"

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

std::string in_ascii(std::string_view bytes) {
  std::string text;
  for (const char character : bytes) {
    const auto byte = static_cast<unsigned char>(character);
    text += byte < ' ' || byte >= 0x7F ? escaped(byte) : std::string(1, character);
  }
  return text;
}

std::string quote(std::string_view input) {
  constexpr std::size_t most_shown = 40;
  return '\'' + in_ascii(input.substr(0, most_shown)) + (input.size() > most_shown ? "...'" : "'");
}

std::string hexadecimal(std::uint32_t value, std::size_t width) {
  std::string text;
  for (; value != 0 || text.size() < width; value /= 16) text.insert(0, 1, "0123456789ABCDEF"[value % 16]);
  return text;
}

}  // namespace lilypad::app
