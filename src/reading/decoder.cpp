#include "reading/decoder.hpp"

#include <string>
#include <utility>

#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

/// This is added to a byte that is not valid in the encoding, to keep it apart from every character.
constexpr char32_t invalid_byte = 0x110000;
constexpr char32_t control_z = 0x1A;

bool is_zero_width(char32_t point) {
  return (0x200B <= point && point <= 0x200F) || point == 0x2060 || point == 0xFEFF;
}

char32_t plain_form(char32_t point) {
  if (point == '\r') return '\n';
  // A lone A0 is the no-break space of Windows-1252.
  if (point == '\t' || point == 0xA0 || point == invalid_byte + 0xA0 ||
      (0x2000 <= point && point <= 0x200A) || point == 0x202F || point == 0x205F || point == 0x3000) {
    return ' ';
  }
  if (0xFF01 <= point && point <= 0xFF5E) return point - 0xFF01 + '!';
  return point == 0x2212 ? U'-' : point;  // This is the typeset minus sign.
}

}  // namespace

std::string Decoder::escape(char32_t character) {
  return character >= invalid_byte ? "\\x" + hexadecimal(character - invalid_byte, 2)
                                   : "\\u" + hexadecimal(character, 4);
}

char32_t Decoder::decode() {
  while (true) {
    const char32_t point = code_point();
    if (std::exchange(after_carriage_return_, point == '\r') && point == '\n') continue;
    if (point == control_z && peek_byte() == end_of_input) return end_of_input;
    if (!is_zero_width(point)) return plain_form(point);
  }
}

char32_t Decoder::code_point() {
  char32_t first = take_byte();
  if (encoding_ == Encoding::unknown) {
    encoding_ = Encoding::utf8;
    if ((first == 0xFF && peek_byte() == 0xFE) || (first == 0xFE && peek_byte() == 0xFF)) {
      encoding_ = first == 0xFF ? Encoding::utf16_little : Encoding::utf16_big;
      take_byte();
      first = take_byte();
    }
  }
  if (first == end_of_input) return first;
  if (encoding_ == Encoding::utf8) return first < 0x80 ? first : utf8_sequence(first);
  const char32_t second = take_byte();
  // A tool that knows nothing of UTF-16 appends its Ctrl-Z as a single byte.
  if (second == end_of_input) return first == control_z ? first : invalid_byte + first;
  return encoding_ == Encoding::utf16_little ? second << 8 | first : first << 8 | second;
}

char32_t Decoder::utf8_sequence(char32_t lead) {
  if (lead < 0xC2 || lead > 0xF4) return invalid_byte + lead;
  const int length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  char32_t point = lead & (0x7FU >> length);
  for (int taken = 1; taken < length; ++taken) {
    if ((peek_byte() & 0xC0) != 0x80) return invalid_byte + lead;
    point = point << 6 | (take_byte() & 0x3F);
  }
  const bool overlong = (length == 3 && point < 0x800) || (length == 4 && point < 0x10000);
  return overlong || point >= invalid_byte ? invalid_byte + lead : point;
}

char32_t Decoder::peek_byte() {
  if (bytes_.empty()) bytes_ = source_.read();
  return bytes_.empty() ? end_of_input : static_cast<unsigned char>(bytes_.front());
}

char32_t Decoder::take_byte() {
  const char32_t byte = peek_byte();
  if (byte != end_of_input) bytes_.remove_prefix(1);
  return byte;
}

}  // namespace lilypad::app
