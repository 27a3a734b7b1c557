/// Small pieces of wording that messages share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

/// Grids with a longer side than this are not printed.
constexpr int max_side_on_screen = 40;

/// Escapes control characters, so that a file name cannot break a line or steer a terminal.
std::string printable(std::string_view name);

/// Puts input in quotes, cut short, with all but printable ASCII escaped.
std::string quote(std::string_view input);

/// "1 row", "2 rows".
std::string counted(std::int64_t count, std::string_view noun);
std::string counted(const std::string& digits, std::string_view noun);

/// "(3, 4)".
std::string pair_text(int first, int second);

/// The words in indented lines that fit a terminal.
std::string wrapped(const std::vector<std::string>& words);

/// A line of a list in a help text, with its meaning at a fixed column.
std::string entry(std::string term, std::string_view meaning, std::size_t width);

/// The word as a POSIX shell needs it typed.
std::string shell_word(const std::string& word);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string lower_case(std::string_view text);

/// With no more decimals than it needs, up to six.
std::string decimal(double value);

/// At least `width` capital hexadecimal digits.
std::string hexadecimal(std::uint32_t value, std::size_t width);

constexpr bool is_digit(char32_t character) { return '0' <= character && character <= '9'; }
bool all_digits(std::string_view text);

}  // namespace lilypad::app
