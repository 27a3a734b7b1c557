/// Codeforces 143B: a decimal number as an amount of money.
///
/// The number stays a string of digits throughout, so nothing overflows and nothing is rounded.
/// Time O(length).
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>

namespace lilypad {

struct MoneyAnswer {
  bool negative = false;  // The number had a minus, even if the cents that remain are zero.
  std::string dollars;    // This has a comma between groups of three digits.
  std::string cents;      // This is padded or cut to exactly two digits.
};

namespace detail {

/// Says whether the text is an optional minus, digits without a leading zero, and optionally a point and more
/// digits.
inline bool is_decimal(const std::string& text) {
  const auto end_of_digits = [&](std::size_t from) {
    return std::min(text.find_first_not_of("0123456789", from), text.size());
  };
  const std::size_t first = text[0] == '-' ? 1 : 0;
  const std::size_t point = end_of_digits(first);
  if (point == first || (text[first] == '0' && point > first + 1)) return false;
  return point == text.size() ||
         (text[point] == '.' && point + 1 < text.size() && end_of_digits(point + 1) == text.size());
}

}  // namespace detail

/// Throws std::invalid_argument unless the number is written like "-1234.5" or "0".
inline MoneyAnswer solve_money(const std::string& number) {
  if (!detail::is_decimal(number)) throw std::invalid_argument("expected a decimal number such as -1234.5");
  MoneyAnswer money;
  money.negative = number[0] == '-';
  const std::size_t point = std::min(number.find('.'), number.size());
  for (std::size_t digit = money.negative ? 1 : 0; digit < point; ++digit) {
    if (!money.dollars.empty() && (point - digit) % 3 == 0) money.dollars += ',';
    money.dollars += number[digit];
  }
  if (point < number.size()) money.cents = number.substr(point + 1, 2);
  money.cents.resize(2, '0');
  return money;
}

}  // namespace lilypad
