// Codeforces 143B, Help Kingdom of Far Far Away 2: a decimal number as an amount of money.
//
// The number stays a string of digits throughout, so nothing overflows and nothing is rounded. Time
// O(length).
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <string>

const std::size_t max_length = 100;

bool is_digits(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

std::string with_commas(const std::string& digits) {
  std::string text;
  for (std::size_t place = 0; place < digits.size(); ++place) {
    if (place > 0 && (digits.size() - place) % 3 == 0) text += ',';
    text += digits[place];
  }
  return text;
}

int main() {
  std::string number;
  if (!(std::cin >> std::setw(max_length + 1) >> number) || number.size() > max_length) return 1;
  const bool is_negative = number[0] == '-';
  if (is_negative) number.erase(0, 1);
  const std::size_t point = number.find('.');
  const std::string dollars = number.substr(0, point);
  std::string cents = point == std::string::npos ? "0" : number.substr(point + 1);
  if (!is_digits(dollars) || !is_digits(cents) || (dollars[0] == '0' && dollars.size() > 1)) return 1;

  cents.resize(2, '0');
  const std::string amount = '$' + with_commas(dollars) + '.' + cents;
  std::cout << (is_negative ? '(' + amount + ')' : amount) << '\n';
}
