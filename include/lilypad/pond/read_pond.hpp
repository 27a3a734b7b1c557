/// Reads a pond from a stream, in the format of Silver's and Gold's input.
#pragma once

#include <algorithm>
#include <cstddef>
#include <istream>
#include <stdexcept>
#include <string>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"
#include "lilypad/support/word_reader.hpp"

namespace lilypad {
namespace detail {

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

inline std::vector<Cell> read_cells(WordReader& reader, std::size_t rows, std::size_t columns) {
  std::vector<Cell> cells;  // This grows as the cells come, since a header may promise more than there are.
  std::string ends_found;
  while (cells.size() < rows * columns) {
    const std::string word = reader.word(rows * columns - cells.size() - 1);
    const auto refusal = [&](const std::string& expected) {
      return unexpected_word("row " + std::to_string(cells.size() / columns + 1) + ", column " +
                                 std::to_string(cells.size() % columns + 1) + ": expected " + expected,
                             word);
    };
    if (word.size() != 1 || !cell_values.contains(word[0] - '0'))
      throw refusal(name_with_range("a cell", cell_values));
    const auto cell = static_cast<Cell>(word[0] - '0');
    if (cell >= Cell::start) {
      if (ends_found.find(word) != std::string::npos) throw refusal("no second start (3) or target (4)");
      ends_found += word;
    }
    cells.push_back(cell);
    reader.append_digits(Cell::rock, cells);
  }
  return cells;
}

}  // namespace detail

/// Reads the numbers of rows and columns and then the cells, between any white space, and stops after the
/// last cell. Throws std::invalid_argument, with a cell's row and column counted from one, if that fails.
inline Pond read_pond(std::istream& input) {
  const std::string byte_order_mark = "\xEF\xBB\xBF";
  detail::WordReader reader(input);
  std::string word = reader.word(0);
  if (word == byte_order_mark) word = reader.word(0);
  if (word.rfind(byte_order_mark, 0) == 0) word.erase(0, byte_order_mark.size());
  const int rows = detail::pond_side("the number of rows", word);
  const int columns = detail::pond_side("the number of columns", reader.word(0));
  return {rows, columns,
          detail::read_cells(reader, static_cast<std::size_t>(rows), static_cast<std::size_t>(columns))};
}

}  // namespace lilypad
