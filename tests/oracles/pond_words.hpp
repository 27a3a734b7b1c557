/// The rules of `read_pond`, followed one word at a time with the stream's own >>.
#pragma once

#include <iomanip>
#include <istream>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "lilypad/pond/pond.hpp"

namespace lilypad::test {

inline std::string extract_word(std::istream& input) {
  std::string word;
  input >> std::ws >> std::setw(24) >> word;
  if (input.eof() && !word.empty() && word.back() == '\x1A') word.pop_back();
  return word;
}

[[noreturn]] inline void refuse_word(const std::string& expectation, const std::string& word) {
  std::string shown;
  for (const char byte : word) shown += ' ' <= byte && byte <= '~' ? byte : '?';
  throw std::invalid_argument(expectation + ", found " +
                              (word.empty() ? "the end of the input" : '\'' + shown + '\''));
}

inline int side_in_word(const std::string& name, const std::string& word) {
  const bool is_number =
      !word.empty() && word.size() < 10 && word.find_first_not_of("0123456789") == std::string::npos;
  const int side = is_number ? std::stoi(word) : 0;
  if (side < 1 || side > 5000) refuse_word("expected the number of " + name + " (1 to 5000)", word);
  return side;
}

inline Pond read_pond_by_words(std::istream& input) {
  const std::string mark = "\xEF\xBB\xBF";
  std::string word = extract_word(input);
  if (word == mark) word = extract_word(input);
  const int rows = side_in_word("rows", word.substr(word.rfind(mark, 0) == 0 ? mark.size() : 0));
  const int columns = side_in_word("columns", extract_word(input));
  std::vector<Cell> cells;
  std::set<std::string> ends;
  for (int cell = 0; cell < rows * columns; ++cell) {
    const std::string place =
        "row " + std::to_string(cell / columns + 1) + ", column " + std::to_string(cell % columns + 1);
    word = extract_word(input);
    if (word.size() != 1 || word < "0" || word > "4") refuse_word(place + ": expected a cell (0 to 4)", word);
    if (word >= "3" && !ends.insert(word).second)
      refuse_word(place + ": expected no second start (3) or target (4)", word);
    cells.push_back(static_cast<Cell>(word[0] - '0'));
  }
  return {rows, columns, cells};
}

}  // namespace lilypad::test
