/// Decides from the lengths of a pond's lines whether they are a sign of a mistake.
///
/// Once a line before the last holds exactly one row, every line must. Also refused are as many uneven lines
/// as rows, and two or more lines that would be the rows if the sizes were swapped.
///
/// A file that is wrapped at a fixed width has some cells on the header's line, which hold a row or make as
/// many lines as rows only by chance. So neither counts there, unless the next line is too short for such a
/// file.
#pragma once

#include <cstdint>

#include "reading/grid_format.hpp"

namespace lilypad::app {

/// Where the header's values stand.
enum class HeaderLayout { own_line, shared_with_cells, a_value_a_line };

class PondLayout {
 public:
  PondLayout() = default;
  PondLayout(GridSize size, HeaderLayout header) : size_(size), header_(header) {}

  /// Takes the number of cells on the next line that has any.
  void add_line(std::int64_t cells) {
    if (++lines_ == 2 && header_ == HeaderLayout::shared_with_cells && cells > size_.columns)
      has_a_row_a_line_ = false;
    cells_ += cells;
    if (cells == size_.columns && !is_complete()) has_a_row_a_line_ = true;
    if (cells != size_.columns) has_uneven_line_ = true;
    if (cells != size_.rows) fits_swapped_sizes_ = false;
  }

  std::int64_t lines() const { return lines_; }
  bool fits_swapped_sizes() const { return fits_swapped_sizes_; }

  /// Says whether the lines so far are a mistake, whatever may follow them.
  bool is_mistake() const {
    if (!has_uneven_line_) return false;
    if (has_a_row_a_line_) return true;
    if (!is_complete() || lines_ < 2) return false;
    // A single row with a value a line only looks swapped.
    if (fits_swapped_sizes_) return header_ != HeaderLayout::a_value_a_line || size_.rows > 1;
    return lines_ == size_.rows && header_ != HeaderLayout::shared_with_cells;
  }

 private:
  bool is_complete() const { return cells_ >= cells_of(size_); }

  GridSize size_{};
  HeaderLayout header_{};
  std::int64_t lines_ = 0;
  std::int64_t cells_ = 0;
  bool has_a_row_a_line_ = false;
  bool has_uneven_line_ = false;  // An uneven line is one whose cells are not one whole row.
  bool fits_swapped_sizes_ = true;
};

}  // namespace lilypad::app
