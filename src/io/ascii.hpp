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

}  // namespace lilypad::app
