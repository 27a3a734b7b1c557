/// Wrong: rounds to cents, where it should cut off.
#include <cmath>
#include <cstddef>
#include <iostream>
#include <string>

int main() {
  double number = 0;
  std::cin >> number;
  std::string text = std::to_string(std::round(std::abs(number) * 100) / 100);
  text.resize(text.find('.') + 3);
  for (std::size_t place = text.find('.'); place > 3; place -= 3) text.insert(place - 3, ",");
  std::cout << (number < 0 ? "($" + text + ')' : '$' + text) << '\n';
}
