/// Decides from the lengths of a pond's lines whether they are a sign of a mistake.
///
/// docs/usage.md gives the rules, with examples. The lines come one at a time and none is stored, so a person
/// who types a pond hears of a short row at once.
#pragma once

#include <cstdint>

#include "reading/grid_format.hpp"

namespace lilypad::app {

/// Where the header's values stand.
enum class HeaderLayout { own_line, shared_with_cells, a_value_a_line };

/// Looks for the rows that the pond would have if its sizes were swapped. Such a row has `rows` cells.
class SwappedRows {
 public:
  SwappedRows() = default;
  /// The header takes `header_width` characters of the first line of cells.
  SwappedRows(GridSize size, std::int64_t header_width) : size_(size), header_width_(header_width) {}

  /// Takes a line of `cells` cells, with `before` cells on the lines above it.
  void add_line(std::int64_t before, std::int64_t cells) {
    const bool is_last = before + cells >= cells_of(size_);
    if (before > 0 && (cells > most_width_ || (cells < least_width_ && !is_last))) has_fixed_width_ = false;
    least_width_ = cells;
    most_width_ = cells + (before == 0 ? header_width_ : 0);
    if (cells == size_.rows && !is_last) has_one_before_last_line_ = true;
    if (cells == size_.rows && before % size_.rows == 0) ++lines_in_place_;
    if (before % size_.columns + cells > size_.columns) has_line_over_row_end_ = true;
  }

  /// Takes the number of lines so far, and says whether all of them are such rows.
  bool are_all_of(std::int64_t lines) const { return lines_in_place_ == lines; }

  /// Takes the number of lines of a whole pond. Says whether they are such rows, but for joins or splits.
  bool are_joined_or_split(std::int64_t lines) const {
    if (has_fixed_width_ || size_.rows == size_.columns) return false;
    if (has_one_before_last_line_ && has_line_over_row_end_) return true;
    // Short rows may all fit within the long rows of the header, and then only their number tells.
    const bool one_is_split = lines_in_place_ == size_.columns - 1;
    const bool two_are_joined = lines_in_place_ == size_.columns - 2 && lines == size_.columns - 1;
    return lines_in_place_ > 0 && (one_is_split || two_are_joined);
  }

 private:
  GridSize size_{};
  std::int64_t header_width_ = 0;
  // If the text is wrapped at a fixed width, the next full line has this many cells.
  std::int64_t least_width_ = 0;
  std::int64_t most_width_ = 0;
  bool has_fixed_width_ = true;
  std::int64_t lines_in_place_ = 0;  // These lines start and end where a swapped row would.
  bool has_one_before_last_line_ = false;
  bool has_line_over_row_end_ = false;
};

class PondLayout {
 public:
  PondLayout() = default;
  PondLayout(GridSize size, HeaderLayout header, std::int64_t header_width)
      : size_(size), header_(header), swapped_rows_(size, header_width) {}

  /// Takes the number of cells on the next line that has any.
  void add_line(std::int64_t cells) {
    // A longer second line shows wrapped text, in which the header's line held a row only by chance.
    if (++lines_ == 2 && header_ == HeaderLayout::shared_with_cells && cells > size_.columns)
      has_a_row_a_line_ = false;
    swapped_rows_.add_line(cells_, cells);
    cells_ += cells;
    if (cells == size_.columns && !is_complete()) has_a_row_a_line_ = true;
    if (cells != size_.columns) has_uneven_line_ = true;
  }

  std::int64_t lines() const { return lines_; }

  bool fits_swapped_sizes() const {
    return swapped_rows_.are_all_of(lines_) ||
           (cells_ == cells_of(size_) && !has_a_row_a_line_ && swapped_rows_.are_joined_or_split(lines_));
  }

  /// Says whether the lines so far are a mistake, whatever may follow them.
  bool is_mistake() const {
    if (!has_uneven_line_) return false;
    if (has_a_row_a_line_) return true;
    if (!is_complete() || lines_ < 2) return false;
    // A single row with a value a line only looks swapped.
    if (fits_swapped_sizes()) return header_ != HeaderLayout::a_value_a_line || size_.rows > 1;
    return lines_ == size_.rows && header_ != HeaderLayout::shared_with_cells;
  }

 private:
  bool is_complete() const { return cells_ >= cells_of(size_); }

  GridSize size_{};
  HeaderLayout header_{};
  SwappedRows swapped_rows_;
  std::int64_t lines_ = 0;
  std::int64_t cells_ = 0;
  bool has_a_row_a_line_ = false;
  bool has_uneven_line_ = false;  // An uneven line is one whose cells are not one whole row.
};

}  // namespace lilypad::app
