// Codeforces 143B, Help Kingdom of Far Far Away 2: a decimal number as an amount of money.
//
// The number stays a string of digits throughout, so nothing overflows and nothing is rounded. Time
// O(length).
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <string>

const std::size_t max_length = 100;
const char control_z = '\x1A';  // An old file ends in this byte, which may follow the number directly.

bool has_only_digits(const std::string& text) {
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
  std::string word;
  std::cin >> std::setw(max_length + 1) >> word;
  word = word.substr(0, word.find(control_z));
  const bool is_negative = !word.empty() && word[0] == '-';
  const std::string number = word.substr(is_negative ? 1 : 0);
  const std::size_t point = number.find('.');
  const std::string dollars = number.substr(0, point);
  std::string cents = point == std::string::npos ? "0" : number.substr(point + 1);
  const bool has_leading_zero = dollars.size() > 1 && dollars[0] == '0';
  if (word.size() > max_length || !has_only_digits(dollars) || !has_only_digits(cents) || has_leading_zero) {
    std::cerr << "Expected a number such as -1234.5, of at most " << max_length << " characters.\n";
    return 1;
  }

  cents.resize(2, '0');
  const std::string amount = '$' + with_commas(dollars) + '.' + cents;
  std::cout << (is_negative ? '(' + amount + ')' : amount) << '\n';
}
