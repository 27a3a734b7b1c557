/// A pond as text: its size, then one line a row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

constexpr int judge_pond_side = 30;

/// Reads a pond's size when constructed, and its cells when asked. Readers see it as the row to fill:
/// they may write water, lilypads and rock straight to `cells`, but give the two ends to `set`.
template <class Reader>
class PondFormat {
 public:
  PondFormat(Reader& reader, Limits limits, int max_side) : reader_(reader) {
    const Range sides{1, limits == Limits::judge ? judge_pond_side : max_side};
    rows = static_cast<int>(reader.integer("the number of rows", sides));
    columns = static_cast<int>(reader.integer("the number of columns", sides));
  }

  Pond read_cells() {
    reader_.end_line();
    std::vector<Cell> all(static_cast<std::size_t>(rows * columns));
    for (cells = all.data(); row < rows; ++row, cells += columns) {
      reader_.row(*this);
      reader_.end_line();
    }
    if (start_.empty()) reader_.fail("expected a start (3) in the pond, found none");
    if (target_.empty()) reader_.fail("expected a target (4) in the pond, found none");
    return {rows, columns, std::move(all)};
  }

  static constexpr Range values() { return {0, static_cast<int>(Cell::target)}; }

  void set(int column, std::int64_t value) {
    const Cell cell = cells[column] = static_cast<Cell>(value);
    if (cell < Cell::start) return;
    const std::string name = cell == Cell::start ? "start (3)" : "target (4)";
    const std::string place = "row " + std::to_string(row + 1) + ", column " + std::to_string(column + 1);
    std::string& first = cell == Cell::start ? start_ : target_;
    if (!first.empty()) reader_.fail("expected one " + name + ", found two: " + first + " and " + place);
    first = place;
  }

  int rows = 0, columns = 0, row = 0;
  Cell* cells = nullptr;

 private:
  Reader& reader_;
  std::string start_, target_;  // Where they were found.
};

}  // namespace detail
}  // namespace lilypad
