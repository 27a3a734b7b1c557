/// Shows other people's bytes so that they stay text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "system/commands.hpp"

namespace lilypad::app {

/// Says whether a byte of UTF-8 is the second or a later one of its character.
constexpr bool is_continuation_byte(char byte) { return (byte & 0xC0) == 0x80; }

/// Escapes whatever could break a line or steer a terminal, and keeps all other UTF-8.
std::string printable(std::string_view bytes);

/// Escapes all but printable ASCII, which also shows up characters that only look right.
std::string in_ascii(std::string_view bytes);

/// Replaces each long run of spaces by its length, as in "[62 spaces]41".
std::string with_spaces_counted(std::string_view line);

/// Returns the start of the input in ASCII, between single quotes.
std::string quote(std::string_view input);

/// Returns a command as a line for the shell. The line is safe to print.
std::string shell_line(Arguments command);

/// Returns at least `width` capital hexadecimal digits.
std::string hexadecimal(std::uint32_t value, std::size_t width);

}  // namespace lilypad::app
