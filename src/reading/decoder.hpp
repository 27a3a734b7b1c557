/// Turns bytes, as people save and paste them, into plain characters.
///
/// Reads UTF-8, and UTF-16 with a byte-order mark. Every line end becomes '\n' and every kind of space
/// ' '; full-width forms become ASCII; zero-width characters and a final Ctrl-Z vanish.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "files/files.hpp"

namespace lilypad::app {

class Decoder {
 public:
  static constexpr char32_t end_of_input = 0xFFFFFFFF;

  explicit Decoder(Source source) : source_(std::move(source)) {}

  /// Returns the next character. It never reads past a line end, so it does not wait for more typing.
  char32_t peek() {
    if (next_ != not_decoded) return next_;
    const std::string_view bytes = raw();
    if (bytes.empty() || bytes[0] < ' ' || bytes[0] > '~') return next_ = decode();
    bytes_.remove_prefix(1);
    after_carriage_return_ = false;
    next_ = static_cast<char32_t>(bytes[0]);
    return next_;
  }

  /// Moves past the character that `peek` returned.
  void advance() {
    place_ = place_.after(next_ == '\n');
    next_ = not_decoded;
  }

  /// Returns the undecoded bytes at hand, in which ASCII stands for itself. Call it only right after
  /// `advance`.
  std::string_view raw() const { return encoding_ == Encoding::utf8 ? bytes_ : std::string_view(); }

  /// Moves past some of `raw()`, which must be printable ASCII or tabs.
  void skip_raw(std::size_t count) {
    bytes_.remove_prefix(count);
    place_.column += static_cast<std::int64_t>(count);
  }

  TextPosition place() const { return place_; }
  const Source& source() const { return source_; }

  /// Appends ASCII as it is, and anything else as an escape such as \u2013.
  static void append(std::string& text, char32_t character) {
    if (character < 0x80) return text.push_back(static_cast<char>(character));
    text += escape(character);
  }

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };
  static constexpr char32_t not_decoded = end_of_input - 1;

  static std::string escape(char32_t character);
  char32_t decode();
  char32_t code_point();
  char32_t utf8_sequence(char32_t lead);
  char32_t peek_byte();
  char32_t take_byte();

  Source source_;
  std::string_view bytes_;
  Encoding encoding_ = Encoding::unknown;
  char32_t next_ = not_decoded;
  bool after_carriage_return_ = false;
  TextPosition place_;
};

}  // namespace lilypad::app
