/// Takes text apart, whatever the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

constexpr bool is_digit(char32_t character) { return '0' <= character && character <= '9'; }
bool all_digits(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string lower_case(std::string_view text);

/// Without spaces, tabs and CR at either end.
std::string_view trimmed(std::string_view text);

/// The length of what the two start with alike.
std::size_t first_difference(std::string_view one, std::string_view other);

}  // namespace lilypad::app
