/// How the forgiving reader takes a pond's cells, and names the line that breaks the rule of pond_layout.hpp.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"
#include "reading/forgiving_reader.hpp"
#include "reading/grid_format.hpp"
#include "reading/pond_format.hpp"
#include "reading/pond_layout.hpp"
#include "text/ascii.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

bool is_cell(char digit) { return detail::cell_values.contains(digit - '0'); }
std::string a_cell() { return detail::name_with_range("a cell", detail::cell_values); }

/// Converts `count` cells, and says whether each was 0, 1 or 2 with the gap after it. Each takes `Width`
/// bytes, so with three, a space comes first. It has no branch, so that the compiler can vectorise it.
template <std::size_t Width>
bool convert_plain_cells(const char* text, char gap, Cell* cells, std::size_t count) {
  std::uint8_t highest = 0;
  std::uint8_t differences = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const char* const bytes = text + Width * index;
    const auto value = static_cast<std::uint8_t>(bytes[Width - 2] - '0');
    highest = std::max(highest, value);
    differences |= static_cast<std::uint8_t>(bytes[Width - 1] ^ gap);
    if constexpr (Width == 3) differences |= static_cast<std::uint8_t>(bytes[0] ^ ' ');
    cells[index] = static_cast<Cell>(value);
  }
  return static_cast<Cell>(highest) < Cell::start && differences == 0;
}

/// Converts up to `most` cells from the start of the text, and returns how many.
template <std::size_t Width>
std::size_t convert_run_of_cells(std::string_view text, char gap, Cell* cells, std::size_t most) {
  const std::size_t count = std::min(text.size() / Width, most);
  constexpr std::size_t block = 64;
  std::size_t done = 0;
  while (done + block <= count && convert_plain_cells<Width>(&text[Width * done], gap, cells + done, block))
    done += block;
  while (done < count && convert_plain_cells<Width>(&text[Width * done], gap, cells + done, 1)) ++done;
  return done;
}

}  // namespace

void ForgivingReader::row(const PondRow& row) {
  if (row.index == 0) {
    HeaderLayout header =
        token_place_.line == first_line_ ? HeaderLayout::own_line : HeaderLayout::a_value_a_line;
    if (skip_gap() == Next::value) header = HeaderLayout::shared_with_cells;
    lines_.layout = {row.size, header,
                     header == HeaderLayout::shared_with_cells ? input_.place().column - 1 : 0};
  }
  for (int column = 0; column < row.size.columns;) {
    if (lines_.digits_taken == lines_.digits.size()) read_digits(row, column);
    token_.assign(1, lines_.digits[lines_.digits_taken]);
    if (lines_.digits_taken++ > 0) ++token_place_.column;
    if (!is_cell(token_[0])) reject(a_cell());
    row.set(*this, column++, token_[0] - '0');
    if (lines_.digits.size() == 1 && column < row.size.columns)
      column += read_plain_cells(row.cells + column, row.size.columns - column - 1);
  }
  if (row.index + 1 == row.size.rows) finish_pond(row.size);
}

/// Reads the next token, which is one cell, or a whole row or line of cells without spaces.
void ForgivingReader::read_digits(const PondRow& row, int column) {
  if (skip_gap() != Next::value) end_line_of_cells(row.size);
  if (lines_.layout.is_mistake()) fail_at_uneven_line(row.size, std::nullopt);
  const bool starts_line = lines_.cells_on_line == 0;
  const bool follows_whole_row = lines_.cells_on_line == row.size.columns && column == 0;
  const bool is_at_end = skip_blank_lines() == Next::input_end;
  const bool is_text = !begin_token();
  if (is_text && starts_line && lines_.first_uneven_line)
    fail_at_uneven_line(row.size, std::to_string(row.index * row.size.columns + column));
  if (is_at_end) fail_at_end("row " + std::to_string(row.index + 1) + " of " + std::to_string(row.size.rows));
  const auto most = static_cast<std::size_t>(std::max(max_pond_side, row.size.rows * row.size.columns));
  finish_token(most);
  if (is_text && follows_whole_row) reject("the end of row " + std::to_string(row.index));

  const auto length = static_cast<int>(token_.size());
  const bool is_row = column == 0 && length == row.size.columns;
  const bool is_line = starts_line && (token_.size() > most || skip_gap() != Next::value);
  if (length > 1 && !((is_row || is_line) && all_digits(token_))) reject(a_cell());
  if (follows_whole_row || starts_line) lines_.surplus_place = token_place_;
  lines_.cells_on_line += length;
  lines_.digits = token_;
  lines_.digits_taken = 0;
}

/// Takes up to `most` cells straight from the bytes at hand, and returns how many. They must have the same
/// gap as the one at which the reader stands, as in "0 0", "0,0" or "0, 0". It stops at anything else, so it
/// adds speed and no rules of its own.
int ForgivingReader::read_plain_cells(Cell* cells, int most) {
  if (!is_gap(input_.peek())) return 0;
  auto gap = static_cast<char>(input_.peek());
  skip_gap_character();
  const std::string_view text = input_.raw();
  if (text.empty()) return 0;
  const std::size_t width = starts_with(text, " ") ? 3 : 2;
  // The decoder gives a space for a tab.
  if (gap == ' ' && text.size() >= width && text[width - 1] == '\t') gap = '\t';
  const std::size_t done =
      (width == 2 ? convert_run_of_cells<2> : convert_run_of_cells<3>)(text, gap, cells,
                                                                       static_cast<std::size_t>(most));
  input_.skip_raw(width * done);
  lines_.cells_on_line += static_cast<std::int64_t>(done);
  return static_cast<int>(done);
}

void ForgivingReader::end_line_of_cells(GridSize size) {
  const std::int64_t cells = std::exchange(lines_.cells_on_line, 0);
  if (cells == 0) return;
  lines_.layout.add_line(cells);
  if (cells == size.columns || lines_.first_uneven_line) return;
  const bool ends_early = cells < size.columns && lines_.digits.size() == 1;
  lines_.first_uneven_line = {ends_early ? input_.place() : lines_.surplus_place, lines_.layout.lines(),
                              cells};
}

/// Checks the layout, once there are enough cells.
void ForgivingReader::finish_pond(GridSize size) {
  const bool line_goes_on = skip_gap() == Next::value;
  if (line_goes_on) {
    if (!begin_token()) {
      finish_token(1);
      reject("the end of row " + std::to_string(size.rows));
    }
    if (lines_.cells_on_line == size.columns) lines_.surplus_place = token_place_;
    lines_.cells_on_line += count_rest_of_line(max_pond_side);
  }
  end_line_of_cells(size);
  if (!lines_.first_uneven_line) return;
  if (line_goes_on || lines_.digits_taken < lines_.digits.size() ||
      (!input_.source().interactive && skip_text_lines()))
    fail_at_uneven_line(size, "more");
  if (lines_.layout.is_mistake()) fail_at_uneven_line(size, std::nullopt);
}

/// `cells_found` is set if the pond has too few cells or too many.
void ForgivingReader::fail_at_uneven_line(GridSize size, const std::optional<std::string>& cells_found) {
  const auto [place, row, cells] = lines_.first_uneven_line.value();
  std::string message = "expected " + counted(size.columns, "cell") + " in row " + std::to_string(row) +
                        ", found " + (cells > max_pond_side ? "many more" : std::to_string(cells));
  if (lines_.layout.fits_swapped_sizes())
    message += "; the sizes look swapped: the header is rows, then columns";
  if (cells_found)
    message += "; the pond needs " + std::to_string(cells_of(size)) + " in all, and has " + *cells_found;
  token_place_ = place;
  fail(message);
}

}  // namespace lilypad::app
