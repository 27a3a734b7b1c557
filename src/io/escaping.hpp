/// Shows other people's bytes so that they stay text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lilypad::app {

/// Escapes control characters, so that a file name cannot break a line or steer a terminal.
std::string printable(std::string_view name);

/// Escapes all but printable ASCII, which also shows up characters that only look right.
std::string in_ascii(std::string_view bytes);

/// The same, in quotes and cut short.
std::string quote(std::string_view input);

/// At least `width` capital hexadecimal digits.
std::string hexadecimal(std::uint32_t value, std::size_t width);

}  // namespace lilypad::app
