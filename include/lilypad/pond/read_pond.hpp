/// Reads a pond from a stream, in the format of Silver's and Gold's input.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iomanip>
#include <istream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

/// Returns the next word, or nothing at the end of the input. A very long one is cut short.
inline std::string read_word(std::istream& input) {
  constexpr int longest = 24;
  std::string word;
  constexpr char control_z = '\x1A';  // Old contest files end in this byte.
  input >> std::ws >> std::setw(longest) >> word;
  if (input.eof() && !word.empty() && word.back() == control_z) word.pop_back();
  return word;
}

inline std::invalid_argument unexpected_word(const std::string& expectation, std::string word) {
  const auto is_unprintable = [](char byte) { return byte < ' ' || byte > '~'; };
  std::replace_if(word.begin(), word.end(), is_unprintable, '?');
  return std::invalid_argument(expectation + ", found " +
                               (word.empty() ? "the end of the input" : '\'' + word + '\''));
}

inline int pond_side(const char* name, const std::string& word) {
  constexpr Range sides{1, max_pond_side};
  constexpr std::size_t digits_in_an_int = 9;
  const bool is_number = !word.empty() && word.size() <= digits_in_an_int &&
                         word.find_first_not_of("0123456789") == std::string::npos;
  if (is_number && sides.contains(std::stoi(word))) return std::stoi(word);
  throw unexpected_word("expected " + name_with_range(name, sides), word);
}

}  // namespace detail

/// Reads the numbers of rows and columns and then the cells, between any white space, and stops after the
/// last cell. Throws std::invalid_argument, with a cell's row and column counted from one, if that fails.
inline Pond read_pond(std::istream& input) {
  const std::string byte_order_mark = "\xEF\xBB\xBF";
  std::string word = detail::read_word(input);
  if (word == byte_order_mark) word = detail::read_word(input);
  if (word.rfind(byte_order_mark, 0) == 0) word.erase(0, byte_order_mark.size());
  const int rows = detail::pond_side("the number of rows", word);
  const int columns = detail::pond_side("the number of columns", detail::read_word(input));
  std::vector<Cell> cells;
  std::string ends_found;
  for (int cell = 0; cell < rows * columns; ++cell) {
    const auto refusal = [&](const std::string& expected) {
      return detail::unexpected_word("row " + std::to_string(cell / columns + 1) + ", column " +
                                         std::to_string(cell % columns + 1) + ": expected " + expected,
                                     word);
    };
    word = detail::read_word(input);
    if (word.size() != 1 || !detail::cell_values.contains(word[0] - '0'))
      throw refusal(detail::name_with_range("a cell", detail::cell_values));
    cells.push_back(static_cast<Cell>(word[0] - '0'));
    if (cells.back() < Cell::start) continue;
    if (ends_found.find(word) != std::string::npos) throw refusal("no second start (3) or target (4)");
    ends_found += word;
  }
  return {rows, columns, std::move(cells)};
}

}  // namespace lilypad
