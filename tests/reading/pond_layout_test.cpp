#include "reading/pond_layout.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <vector>

#include "reading/grid_format.hpp"

namespace lilypad::test {
namespace {

struct LayoutCase {
  app::GridSize size;
  app::HeaderLayout header;
  std::vector<int> lines;
  bool last_line_shows_a_mistake;
};

TEST(PondLayout, ShowsAMistakeAtTheFirstLineThatProvesIt) {
  constexpr auto alone = app::HeaderLayout::own_line;
  constexpr auto shared = app::HeaderLayout::shared_with_cells;
  constexpr auto split = app::HeaderLayout::a_value_a_line;
  const std::vector<LayoutCase> table{
      // These have a row a line, all on one line, a value a line, or wrapped lines.
      {{3, 4}, alone, {4, 4, 4}, false},
      {{3, 4}, shared, {4, 4, 4}, false},
      {{3, 4}, alone, {12}, false},
      {{3, 1}, alone, {3}, false},
      {{1, 3}, split, {1, 1, 1}, false},
      {{2, 4}, alone, {3, 1, 3, 1}, false},
      {{3, 4}, alone, {8, 4}, false},
      {{3, 4}, shared, {4, 6, 2}, false},
      // These have a whole row and a line that is not one.
      {{3, 4}, alone, {4, 3}, true},
      {{3, 4}, alone, {3, 4}, true},
      {{3, 4}, alone, {4, 5}, true},
      {{2, 4}, shared, {4, 3}, true},
      {{2, 4}, shared, {3, 4}, true},
      // These have as many uneven lines as rows.
      {{2, 4}, alone, {3, 5}, true},
      {{3, 4}, split, {3, 5, 4}, true},
      // These have their sizes swapped.
      {{4, 2}, alone, {4, 4}, true},
      {{4, 2}, shared, {4, 4}, true},
      {{4, 2}, split, {4, 4}, true},
      {{1, 3}, alone, {1, 1, 1}, true},
      // These have their sizes swapped, and rows that are joined or split.
      {{8, 4}, alone, {8, 16, 8}, true},
      {{8, 4}, shared, {8, 16, 8}, true},
      {{8, 4}, alone, {8, 3, 5, 8, 8}, true},
      {{8, 5}, alone, {16, 8, 16}, true},
      {{2, 4}, alone, {2, 1, 1, 2, 2}, true}};
  for (std::size_t row = 0; row < table.size(); ++row) {
    app::PondLayout layout(table[row].size, table[row].header, table[row].header == shared ? 4 : 0);
    for (const int cells : table[row].lines) {
      EXPECT_FALSE(layout.is_mistake()) << "row " << row;
      layout.add_line(cells);
    }
    EXPECT_EQ(layout.is_mistake(), table[row].last_line_shows_a_mistake) << "row " << row;
  }
}

}  // namespace
}  // namespace lilypad::test
