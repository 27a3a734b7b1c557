#include "generating/numbers.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

std::string line_of(std::initializer_list<std::int64_t> numbers) {
  std::string line;
  for (const std::int64_t number : numbers) line += std::to_string(number) + ' ';
  line.back() = '\n';
  return line;
}

std::vector<Simplification> smaller_numbers(const Case& test) {
  const std::string& text = test.text;
  std::vector<Simplification> simpler;
  for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
    end = text.find_first_of(" \n", first);
    const std::int64_t value = std::stoll(text.substr(first, end - first));
    for (std::int64_t cut = value - 1; cut > 0; cut /= 2) {
      simpler.emplace_back(
          [=] { return std::string(text).replace(first, end - first, std::to_string(value - cut)); });
    }
  }
  return simpler;
}

}  // namespace lilypad::app
