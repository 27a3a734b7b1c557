/// School addition on strings of digits, so that no oracle leans on the library's numbers.
#pragma once

#include <cstddef>
#include <string>

namespace lilypad::test {

inline std::string decimal_sum(std::string left, std::string right) {
  if (left.size() < right.size()) left.swap(right);
  right.insert(0, left.size() - right.size(), '0');
  int carry = 0;
  for (std::size_t place = left.size(); place-- > 0; carry /= 10) {
    carry += left[place] - '0' + right[place] - '0';
    left[place] = static_cast<char>('0' + carry % 10);
  }
  return carry == 0 ? left : '1' + left;
}

/// Multiplies by repeated addition, one digit of the factor at a time.
inline std::string decimal_product(const std::string& number, const std::string& factor) {
  std::string product = "0";
  for (const char digit : factor) {
    if (product != "0") product += '0';
    for (char time = '0'; time < digit; ++time) product = decimal_sum(product, number);
  }
  return product;
}

}  // namespace lilypad::test
