/// The forgiving reader's rules for a pond: all on one line, or a header line and then one line a row.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"
#include "reading/forgiving_reader.hpp"
#include "text/ascii.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

constexpr const char* layout_rule = " (a pond is all on one line, or a header line and then one line a row)";

bool is_cell(char digit) { return detail::cell_values.contains(digit - '0'); }
std::string a_cell() { return detail::describe("a cell", detail::cell_values); }

/// Converts `count` cells, and says whether each was 0, 1 or 2 and a space. It has no branch, so that the
/// compiler can vectorise it.
bool convert_plain_cells(const char* text, Cell* cells, std::size_t count) {
  std::uint8_t highest = 0;
  std::uint8_t not_spaces = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const auto value = static_cast<std::uint8_t>(text[2 * index] - '0');
    highest = std::max(highest, value);
    not_spaces |= static_cast<std::uint8_t>(text[2 * index + 1] ^ ' ');
    cells[index] = static_cast<Cell>(value);
  }
  return static_cast<Cell>(highest) < Cell::start && not_spaces == 0;
}

}  // namespace

void ForgivingReader::row(const Row& row) {
  begin_row(row);
  next_token(max_pond_side);
  if (token_.size() > 1 && all_digits(token_)) {
    read_packed_row(row);
  } else {
    read_spaced_row(row);
  }
  if (pond_on_one_line_ || skip_gap() != Next::value) return;
  if (!begin_token()) {
    finish_token(1);
    reject("the end of row " + std::to_string(row.index + 1));
  }
  fail_row_length(row, row.size.columns + count_rest_of_line(max_pond_side));
}

/// Moves to the row's first value.
void ForgivingReader::begin_row(const Row& row) {
  if (row.index == 0) {
    if (token_place_.line != first_line_) {
      fail(std::string("expected the whole header on one line, found part of it here") + layout_rule);
    }
    pond_on_one_line_ = skip_gap() == Next::value;
  }
  if ((pond_on_one_line_ ? skip_gap() : skip_blank_lines()) == Next::value) return;
  const std::string expected =
      "row " + std::to_string(row.index + 1) + " of " + std::to_string(row.size.rows);
  if (!pond_on_one_line_) fail_at_end(expected);
  token_place_ = input_.place();
  fail("expected " + expected + ", found the end of the line" + layout_rule);
}

void ForgivingReader::read_spaced_row(const Row& row) {
  for (int column = 0;;) {
    if (token_.size() != 1 || !is_cell(token_[0])) reject(a_cell());
    row.set(*this, column, token_[0] - '0');
    if (++column == row.size.columns) return;
    column += read_plain_cells(row.cells + column, row.size.columns - column - 1);
    if (skip_gap() != Next::value) {
      token_place_ = input_.place();
      fail_row_length(row, column);
    }
    next_token(1);
  }
}

void ForgivingReader::read_packed_row(const Row& row) {
  const auto length = static_cast<std::int64_t>(token_.size());
  if (length != row.size.columns) {
    if (skip_gap() == Next::value && length <= max_pond_side) reject(a_cell());
    fail_row_length(row, length);
  }
  const std::string digits = token_;
  const TextPosition first = token_place_;
  for (int column = 0; column < row.size.columns; ++column) {
    token_.assign(digits, static_cast<std::size_t>(column), 1);
    token_place_.column = first.column + column;
    if (!is_cell(token_[0])) reject(a_cell());
    row.set(*this, column, token_[0] - '0');
  }
}

/// Takes up to `most` cells straight from the bytes at hand, and returns how many. It stops at anything
/// unusual, so it adds speed and no rules of its own.
int ForgivingReader::read_plain_cells(Cell* cells, int most) {
  if (input_.peek() != ' ') return 0;
  input_.advance();
  const std::string_view text = input_.raw();
  const std::size_t count = std::min(text.size() / 2, static_cast<std::size_t>(most));
  constexpr std::size_t block = 64;
  std::size_t done = 0;
  while (done + block <= count && convert_plain_cells(&text[2 * done], cells + done, block)) done += block;
  while (done < count && convert_plain_cells(&text[2 * done], cells + done, 1)) ++done;
  input_.skip_raw(2 * done);
  if (pond_on_one_line_) first_line_values_ += static_cast<std::int64_t>(done);
  return static_cast<int>(done);
}

void ForgivingReader::fail_row_length(const Row& row, std::int64_t length) const {
  std::string message = "expected " + counted(row.size.columns, "cell") + " in row " +
                        std::to_string(row.index + 1) + ", found " +
                        (length > max_pond_side ? "many more" : std::to_string(length));
  if (!pond_on_one_line_ && row.index == 0 && length == row.size.rows) {
    message += "; the sizes look swapped: the header is rows, then columns";
  } else if (pond_on_one_line_ || length == std::int64_t{row.size.rows} * row.size.columns) {
    message += layout_rule;
  }
  fail(message);
}

}  // namespace lilypad::app
