/// Takes text apart, whatever the locale.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

constexpr bool is_digit(char32_t character) { return '0' <= character && character <= '9'; }
bool all_digits(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string lower_case(std::string_view text);

bool contains(std::string_view text, std::string_view part);
bool starts_with(std::string_view text, std::string_view start);
bool ends_with(std::string_view text, std::string_view end);

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);

/// Drops spaces, tabs and CR from both ends.
std::string_view trimmed(std::string_view text);

/// Returns the index of the first byte in which the two differ, or else the length of the shorter.
std::size_t first_difference(std::string_view one, std::string_view other);

}  // namespace lilypad::app
