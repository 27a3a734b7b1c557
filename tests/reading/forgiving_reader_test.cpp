#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "helpers/ponds.hpp"
#include "helpers/reading.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

using namespace std::string_literals;

const std::string clean = "2 4\n3 0 1 2\n0 0 4 1\n";

/// Returns the result, and expects it to be the same wherever the buffer boundaries fall.
std::string read(const std::string& text, const std::string& name = "silver") {
  const app::Problem& problem = *app::find_problem(name);
  std::string whole = read_in_pieces(problem, text, text.size() + 1);
  for (const std::size_t size : {1U, 2U, 3U, 7U, 131U}) {
    EXPECT_EQ(read_in_pieces(problem, text, size), whole) << "pieces of " << size << " from " << text;
  }
  return whole;
}

std::string replaced(const std::string& text, char old, const std::string& replacement) {
  std::string result;
  for (const char character : text) result += character == old ? replacement : std::string(1, character);
  return result;
}

std::string utf16(const std::u16string& text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : u'\uFEFF' + text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
  }
  return bytes;
}

/// Returns the error for an input that repeats one piece without end.
std::string endless(const std::string& head, const std::string& piece) {
  bool begun = head.empty();
  try {
    app::find_problem("silver")->read(
        {"in", [&]() -> std::string_view { return std::exchange(begun, true) ? piece : head; }});
  } catch (const app::InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(ForgivingReader, TakesAnyLineEnd) {
  for (const char* end :
       {"\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n  ", ",\n", ";;;\r\n", "\n,,,\n", " "}) {
    EXPECT_EQ(read(replaced(clean, '\n', end)), clean);
  }
}

TEST(ForgivingReader, TakesAnyGap) {
  for (const char* gap :
       {"   ", "\t", ",", ";", " , ", "\u00A0", "\xA0", "\u3000", "\u202F", "\uFF0C", "\u200B \uFEFF"}) {
    EXPECT_EQ(read(replaced(clean, ' ', gap)), clean);
  }
}

/// Pieces of one byte leave nothing for the reader's short cut, so `read` holds that to the general rules.
TEST(ForgivingReader, TakesLongRowsWithAnyGapAndFindsAnySlipInThem) {
  const std::vector<std::string> gaps{" ", "\t", ",", ";", ", ", "; ", "  ", " ,", "\t ", ",\t", "\u00A0"};
  const std::vector<std::string> slips{"", ",", ",,", " ", "\t", "\n", "7", "3", "x", "\r"};
  Engine engine(52);
  for (int trial = 0; trial < 600; ++trial) {
    const int columns = pick(engine, 2, 200);
    const std::string pond = text_of(paint(2, columns, {0, pick(engine, 0, columns - 1)},
                                           {1, pick(engine, 0, columns - 1)}, [&](Position) {
                                             return random_cell(engine, {40, 30});
                                           }));
    std::string text = replaced(pond, ' ', gaps[engine() % gaps.size()]);
    ASSERT_EQ(read(text), pond) << text;
    const std::size_t place = engine() % text.size();
    const std::size_t length = engine() % 2;
    read(text.replace(place, length, slips[engine() % slips.size()]));
  }
}

TEST(ForgivingReader, TakesFilesAsPeopleSaveThem) {
  const std::string unended = clean.substr(0, clean.size() - 1);
  const std::u16string wide = u"2 4\r\n3\u00A00 1 2\r\n0 0 \uFF14 1\r\n";
  for (const std::string& text :
       {unended, unended + "\x1A", clean + "\x1A", "\n\n" + clean, "\uFEFF" + clean, '+' + clean,
        utf16(wide, false), utf16(wide, true), utf16(wide + u'\x1A', true), utf16(wide, false) + "\x1A",
        replaced(clean, '4', "\uFF14"), "2 4\n3012\n0041\n"s, "2 4\n3 0 1 2\n0041"s, "2 4 3012 0041"s,
        "2,4,3,0,1,2,0,0,4,1,"s}) {
    EXPECT_EQ(read(text), clean) << text;
  }
}

TEST(ForgivingReader, TakesAPondInAnyLayoutOfLines) {
  for (const char* text :
       {"2\n4\n3 0 1 2\n0 0 4 1\n", "2 4\n3 0 1 2 0 0 4 1\n", "2 4 3 0 1 2\n0 0 4 1\n",
        "2 4 3 0 1\n2 0 0 4 1\n", "2 4\n3 0 1\n2\n0 0 4\n1\n", "2 4\n30120041\n", "2 4\n301\n200\n41\n"}) {
    EXPECT_EQ(read(text), clean) << text;
  }
  for (const std::string& pond : {clean, "1 3\n3 0 4\n"s, "3 1\n3\n0\n4\n"s})
    EXPECT_EQ(read(replaced(pond, ' ', "\n")), pond);
  EXPECT_TRUE(has(read("2 4\n3 0 1 2 0 0 4 1\nThe end\n"), clean + "in:3: note: ignored 1 line"));
}

/// Returns the pond's values, each followed by a space or a line end, and the lengths of its lines of cells.
std::pair<std::string, std::vector<int>> wrapped_at_random(Engine& engine, const Pond& pond, int cells) {
  std::string text = std::to_string(pond.rows()) + ' ' + std::to_string(pond.columns());
  std::vector<int> lengths;
  const int mean_length = pick(engine, 1, 6);
  for (std::size_t cell = 0; cell < static_cast<std::size_t>(cells); ++cell) {
    if (cell == 0 || pick(engine, 1, mean_length) == 1) lengths.push_back(0);
    text += lengths.back()++ == 0 ? '\n' : ' ';
    text += std::to_string(cell < pond.cells().size() ? static_cast<int>(pond.cells()[cell]) : 0);
  }
  return {text, lengths};
}

/// Returns the lengths of equal lines after each way to join two of them, or to split one into any pieces.
std::vector<std::vector<int>> lines_after_one_slip(int lines, int width) {
  std::vector<std::vector<int>> layouts;
  for (int row = 0; row < lines; ++row) {
    if (row + 1 < lines) layouts.emplace_back(lines - 1, width).at(static_cast<std::size_t>(row)) *= 2;
    for (int breaks = 1; breaks < 1 << (width - 1); ++breaks) {
      std::vector<int> pieces{1};
      for (int gap = 0; gap + 1 < width; ++gap)
        ++((breaks >> gap & 1) != 0 ? pieces.emplace_back() : pieces.back());
      std::vector<int>& lengths = layouts.emplace_back(lines - 1, width);
      lengths.insert(lengths.begin() + row, pieces.begin(), pieces.end());
    }
  }
  return layouts;
}

bool has_fixed_width(const std::vector<int>& lengths) {
  return lengths.back() <= lengths[0] &&
         std::equal(lengths.begin(), lengths.end() - 1, std::vector<int>(lengths.size(), lengths[0]).begin());
}

bool looks_swapped(const std::vector<int>& lengths, int rows, int columns) {
  if (lengths.size() > 1 && lengths == std::vector<int>(lengths.size(), rows)) return true;
  if (rows == columns || has_fixed_width(lengths)) return false;
  bool runs_over = false;
  int cells = 0;
  for (const int length : lengths) {
    runs_over |= cells / columns != (cells + length - 1) / columns;
    cells += length;
  }
  const std::vector<std::vector<int>> slips = lines_after_one_slip(columns, rows);
  return (runs_over && std::count(lengths.begin(), lengths.end() - 1, rows) > 0) ||
         (columns > 1 && std::count(slips.begin(), slips.end(), lengths) > 0);
}

/// Returns the header, and then the pond's cells on lines of these lengths.
std::string on_lines(std::string text, const Pond& pond, const std::vector<int>& lengths) {
  auto cell = pond.cells().begin();
  for (int length : lengths) {
    while (length-- > 0) text += std::to_string(static_cast<int>(*cell++)) + (length > 0 ? ' ' : '\n');
  }
  return text;
}

std::string sizes_text(int first, int second) { return std::to_string(first) + ' ' + std::to_string(second); }

TEST(ForgivingReader, RefusesSwappedSizesAfterAnyJoinOrSplitOfRows) {
  const app::Problem& silver = app::default_problem();
  for (int rows = 2; rows <= 8; ++rows) {
    for (int columns = 2; columns <= 8; ++columns) {
      if (rows == columns) continue;
      for (const std::vector<int>& lengths : lines_after_one_slip(rows, columns)) {
        // Nothing tells such lines from those of a right pond that is wrapped.
        if (has_fixed_width(lengths)) continue;
        const std::string text =
            on_lines(sizes_text(columns, rows) + '\n', open_pond(rows, columns), lengths);
        ASSERT_TRUE(has(read_in_pieces(silver, text, text.size()), " in row ")) << text;
      }
    }
  }
  for (const char* header : {"8 4\n", "8 4 ", "8\n4\n"})
    EXPECT_TRUE(has(read(on_lines(header, open_pond(4, 8), {8, 16, 8})), "found 8; the sizes look swapped"));
}

/// Returns the lengths of the lines on which this many cells are wrapped. The first line may be shorter.
std::vector<int> wrapped(int cells, int first_width, int width) {
  std::vector<int> lengths{std::min(cells, first_width)};
  while ((cells -= lengths.back()) > 0) lengths.push_back(std::min(cells, width));
  return lengths;
}

std::vector<int> with_each_row_wrapped(const Pond& pond, int width) {
  std::vector<int> lengths;
  for (int row = 0; row < pond.rows(); ++row) {
    for (const int length : wrapped(pond.columns(), width, width)) lengths.push_back(length);
  }
  return lengths;
}

TEST(ForgivingReader, TakesWrappedTextUnlessItsLinesAreRowsOfEitherSize) {
  for (int rows = 1; rows <= 9; ++rows) {
    for (int columns = 2; columns <= 9; ++columns) {
      const Pond pond = open_pond(rows, columns);
      const auto expect_taken = [&](char after_header, const std::vector<int>& lengths) {
        const bool has_row = std::count(lengths.begin(), lengths.end() - 1, columns) > 0;
        const bool has_a_line_for_each_row = static_cast<int>(lengths.size()) == rows && after_header == '\n';
        if (has_row || has_a_line_for_each_row || lengths == std::vector<int>(lengths.size(), rows)) return;
        const std::string text = on_lines(sizes_text(rows, columns) + after_header, pond, lengths);
        EXPECT_EQ(read(text), text_of(pond)) << text;
      };
      for (int width = 1; width <= 20; ++width) {
        expect_taken('\n', wrapped(rows * columns, width, width));
        for (int header = 2; header <= 4 && header < width; ++header)
          expect_taken(' ', wrapped(rows * columns, width - header, width));
        expect_taken('\n', with_each_row_wrapped(pond, width));
      }
    }
  }
}

TEST(ForgivingReader, RefusesOnlyAWrongCountAndTheMistakenLayouts) {
  Engine engine(5);
  for (int trial = 0; trial < 5000; ++trial) {
    const Pond pond = random_pond(engine, 4);
    const int surplus = trial % 2 == 0 ? 0 : pick(engine, -1, 2);
    const auto [text, lengths] = wrapped_at_random(engine, pond, pond.rows() * pond.columns() + surplus);
    const auto lines = static_cast<int>(lengths.size());
    const auto uneven =
        std::find_if(lengths.begin(), lengths.end(), [&](int length) { return length != pond.columns(); });
    const bool is_swapped = looks_swapped(lengths, pond.rows(), pond.columns());
    const bool has_row = std::count(lengths.begin(), lengths.end() - 1, pond.columns()) > 0;
    if (surplus == 0 && (uneven == lengths.end() || (lines != pond.rows() && !is_swapped && !has_row))) {
      ASSERT_EQ(read(text), text_of(pond)) << text;
    } else if (uneven == lengths.end()) {
      ASSERT_TRUE(has(read(text), surplus < 0 ? "expected row " : "expected the end of the input")) << text;
    } else if (uneven - lengths.begin() == pond.rows()) {
      ASSERT_TRUE(has(read(text), "expected the end of the input")) << text;
    } else {
      ASSERT_TRUE(has(read(text), "in:" + std::to_string(uneven - lengths.begin() + 2) + ':')) << text;
    }
  }
}

TEST(ForgivingReader, NamesTheLineOfASlipWhateverNumbersFollow) {
  Engine engine(7);
  for (int trial = 0; trial < 5000; ++trial) {
    const int rows = pick(engine, 2, 5);
    const int columns = pick(engine, 2, 5);
    const bool swaps_sizes = rows != columns && trial % 3 == 0;
    const int spoilt_row = swaps_sizes ? 0 : pick(engine, 0, rows - 1);
    const int header_lines = pick(engine, 0, 1);
    std::string text = std::to_string(swaps_sizes ? columns : rows) + ' ' +
                       std::to_string(swaps_sizes ? rows : columns) + (header_lines == 1 ? '\n' : ' ');
    for (int row = 0; row < rows; ++row) {
      std::string line(static_cast<std::size_t>(columns), '0');
      if (row < 2) line[engine() % line.size()] = "34"[row];
      if (row == spoilt_row && !swaps_sizes) {
        const std::size_t place = engine() % line.size();
        line.replace(place, 1, engine() % 2 * 2, line[place]);
      }
      for (const char cell : line) text += {cell, ' '};
      text += '\n';
    }
    for (int strays = pick(engine, 0, 4); strays > 0; --strays)
      text += std::to_string(pick(engine, 0, 2) * pick(engine, 1, 6)) + " \n"[engine() % 2];
    ASSERT_TRUE(has(read(text), "in:" + std::to_string(header_lines + spoilt_row + 1) + ':')) << text;
  }
}

TEST(ForgivingReader, NotesTextAroundTheValues) {
  EXPECT_EQ(read("Sample Input 1\n```\n" + clean + "```\n"),
            clean + "in:1: note: ignored 3 lines of text, starting with 'Sample Input 1'");
  EXPECT_EQ(read(clean + "\n- \u8F93\n"),
            clean + "in:5: note: ignored 1 line of text, starting with '- \\u8F93'");
  EXPECT_TRUE(has(read("\xCA\xE4\xE8\n" + clean), clean + "in:1: note"));  // This is not UTF-8.
}

TEST(ForgivingReader, RefusesDoubtfulInput) {
  const std::string rows = "expected the number of rows (1 to 5000), found ";
  const std::string cell = "expected a cell (0 to 4), found ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "in:1:1: " + rows + "an empty input"},
      {"\n\"2\",\"4\"\n",
       "in:2:1: " + rows + R"(only text; ignored 1 line of text, starting with '"2","4"')"},
      {"0 4", "in:1:1: " + rows + "'0'"},
      {"-2 4", "in:1:1: " + rows + "'-2'"},
      {"2.0 4", "in:1:1: " + rows + "'2.0'"},
      {"5001 4", "in:1:1: " + rows + "'5001'"},
      {"18446744073709551618 4", "in:1:1: " + rows + "'18446744073709551618'"},
      {std::string(99, '0') + "2 4", "in:1:1: " + rows + "'" + std::string(40, '0') + "...'"},
      {"2\0 \0"s, "UTF-16 without a byte-order mark"},
      {"2 +-4", "in:1:3: expected the number of columns (1 to 5000), found '+-4'"},
      {"2", "in:1:2: expected the number of columns (1 to 5000), found the end of the input"},
      {"2 4\n3 0 1 2\n", "in:3:1: expected row 2 of 2, found the end of the input"},
      {"2 4\n3 0 1 2\n0 0", "in:3:4: expected 4 cells in row 2, found 2"},
      {"2 4\r\n3 0 1\r\n2 0 0 4 1", "in:2:6: expected 4 cells in row 1, found 3"},
      {"2 4\n3 0 1 2 0\n0 4 1", "in:2:9: expected 4 cells in row 1, found 5"},
      {"2 4\n30120\n041", "in:2:1: expected 4 cells in row 1, found 5"},
      {"2 4\n3 0 1 2 x\n0 0 4 1", "in:2:9: expected the end of row 1, found 'x'"},
      {"4 2\n3 0 1 2\n0 0 4 1\n", "in:2:5: expected 2 cells in row 1, found 4; the sizes look swapped"},
      {"3 2\n3 0 1\n0 0 4\n", "the sizes look swapped"},
      {"2 3\n3 0\n1 0\n0 4\n", "the sizes look swapped"},
      {"4 2\n3012\n0041\n", "the sizes look swapped"},
      {"4\n2\n3 0 1 2\n0 0 4 1\n", "in:3:5: expected 2 cells in row 1, found 4; the sizes look swapped"},
      {"1 2\n3\n4\n", "the sizes look swapped"},
      {"4 2 3 0 1 2\n0 0 4 1\n", "in:1:9: expected 2 cells in row 1, found 4; the sizes look swapped"},
      {"2 4\n3 0 1\n0 0 4 1\n\n2\n", "in:2:6: expected 4 cells in row 1, found 3"},
      {"2 4\n3 0 1 2\n0 0 4\n```\n", "in:3:6: expected 4 cells in row 2, found 3"},
      {"2 4\n3 0 1 2\n0 0 4 1 1\n",
       "in:3:9: expected 4 cells in row 2, found 5; the pond needs 8 in all, and has more"},
      {"2 4\n3 0 1 2 0\n0 0 0 4\n", "in:2:9: expected 4 cells in row 1, found 5"},
      {"2 4\n3 0 1\n2 0 0\n0 1\n4\n",
       "in:2:6: expected 4 cells in row 1, found 3; the pond needs 8 in all, and has more"},
      {"2 4\n3012\n00411\n", "in:3:1: expected 4 cells in row 2, found 5"},
      {"2 4 3 0 1 2 0 0 4",
       "in:1:13: expected 4 cells in row 1, found 7; the pond needs 8 in all, and has 7"},
      {"2 4\n3\n0\n1\n2\n0\n7\n4\n1\n", "in:7:1: " + cell + "'7'"},
      {"2 4\n3 0 5 2\n0 0 4 1\n", "in:2:5: " + cell + "'5'"},
      {"2 4\n3052\n0041\n", "in:2:3: " + cell + "'5'"},
      {"2 4\n30 1 2\n0 0 4 1\n", "in:2:1: " + cell + "'30'"},
      {"2 4\n3 01 2 0\n0 0 4 1\n", "in:2:3: " + cell + "'01'"},
      {"2 4\n3\u30000 \x1B[2J 2\n", "in:2:5: " + cell + "'\\x1B[2J'"},
      {"2 4\n3 0 \xC2\x80 2\n", "in:2:5: " + cell + "'\\u0080'"},
      {"2 4\n3 \xE0\x80\xB0 1 2\n0 0 4 1\n", "in:2:3: " + cell + "'\\xE0'"},  // An overlong '0'.
      {"2 4\n3 0 1 2\nrow two\n0 0 4 1\n", "in:3:1: " + cell + "'row'"},
      {"2 4\n3 0 1 2\x1A\n0 0 4 1\n", "in:2:7: " + cell + "'2\\x1A'"},
      {"2,4\n3,0,,1,2\n0,0,4,1\n", "in:2:6: expected a value, found an empty field"},
      {"2,4\n3,0,1,2\n,0,0,4,1\n", "in:3:2: expected a value, found an empty field"},
      {"2 4\n0 0 1 2\n0 0 4 1\n", "in:3:7: expected a start (3) in the pond, found none"},
      {"2 4\n3 0 1 2\n0 0 0 1\n", "in:3:7: expected a target (4) in the pond, found none"},
      {"2 4\n3 0 1 2\n0 3 4 1\n",
       "in:3:3: expected one start (3), found two: row 1, column 1 and row 2, column 2"},
      {"2 4\n3042\n0041\n",
       "in:3:3: expected one target (4), found two: row 1, column 3 and row 2, column 3"},
      {clean + "7\n", "in:4:1: expected the end of the input, found '7'"},
      {clean + "Output\n -1\n", "in:5:2: expected the end of the input, found '-1'"},
      {"2 4 3012 0041 end", "in:1:15: expected the end of row 2, found 'end'"}};
  for (const auto& [text, message] : cases) EXPECT_TRUE(has(read(text), message)) << text;
}

TEST(ForgivingReader, ChecksOnlyAPondsLayout) {
  for (const char* text : {"0 0 4 2 1 0 1", "0\n0\n4\n2\n1\n0\n1", "\u22121,0;4,1,\r\n1\r\n9,9"}) {
    EXPECT_EQ(read(text, "steps"), text[0] == '0' ? "5\n" : "6\n") << text;
  }
}

TEST(ForgivingReader, RefusesACommaInMoney) {
  for (const char* text : {"1,234.5", "12,5", "12,", ",5", "12 ,5", "12\n,"}) {
    EXPECT_TRUE(has(read(text, "143b"), "ambiguous")) << text;
  }
  EXPECT_EQ(read("\uFF11\uFF0E5;\n", "143b"), "$1.50\n");
  EXPECT_TRUE(has(read("Input, once more\n5\n", "143b"), "$5.00\nin:1: note"));
  EXPECT_TRUE(has(read("007", "143b"), "in:1:1: expected a decimal number such as"));
  EXPECT_TRUE(has(read("1 234", "143b"), "in:1:3: expected the end of the input"));
}

TEST(ForgivingReader, RefusesEndlessInputEarly) {
  EXPECT_TRUE(has(endless("", "1"), "in:1:1: expected the number of rows"));
  EXPECT_TRUE(has(endless("", "\0"s), "over 1 MiB of text"));
  EXPECT_TRUE(has(endless(clean, "y\n"), "over 1 MiB of text"));
  EXPECT_TRUE(has(endless("2 4\n", "0"), "found many more"));
  EXPECT_TRUE(has(endless("2 4\n", "0 "), "found many more"));
  EXPECT_TRUE(has(endless("2 4\n0 0 0 0 ", "1"), "in:2:9: expected a cell"));
  EXPECT_TRUE(has(endless("2 4 ", "0 "), "found many more"));
  EXPECT_TRUE(has(endless("2 4\n", "0\n"), "and has more"));
}

TEST(ForgivingReader, PlacesErrorsInLongRows) {
  const std::string text = text_of(paint(2, 200, {0, 0}, {1, 199}, [](Position) { return Cell::lilypad; }));
  ASSERT_EQ(read(text), text);
  for (std::size_t column = 1; column < 400; column += 2) {
    std::string spoilt = text;
    spoilt[text.size() - 401 + column] = '/';
    EXPECT_EQ(read(spoilt), "in:3:" + std::to_string(column) + ": expected a cell (0 to 4), found '/'");
  }
}

TEST(ForgivingReader, StopsAtTheLastLineOrAtAShortRowOnATerminal) {
  for (const auto& [text, last] : {std::pair{clean, "0 0 4 1\n"},
                                   {"3 4\n3 0 1 2\n0 0 4\n", "0 0 4\nrefused"},
                                   {"3 4\n3 0 1\n0 0 4 1\n", "0 0 4 1\nrefused"}}) {
    std::istringstream typed(text + "never read\n");
    std::string line;
    const auto read_line = [&]() -> std::string_view {
      std::getline(typed, line);
      return line += '\n';
    };
    try {
      app::find_problem("silver")->read({"in", read_line, true});
    } catch (const app::InputError&) {
      line += "refused";
    }
    EXPECT_EQ(line, last);
  }
}

/// Returns the digits on the lines that start with one.
std::string digits_of(const std::string& text) {
  std::istringstream lines(replaced(text, '\r', "\n"));
  std::string digits;
  for (std::string line; std::getline(lines, line);) {
    if (line.find_first_not_of(" ,") != line.find_first_of("0123456789")) continue;
    for (const char character : line) {
      if ('0' <= character && character <= '9' && !(digits.empty() && character == '0')) digits += character;
    }
  }
  return digits;
}

TEST(ForgivingReader, NeitherInventsNorLosesValuesInMutatedInput) {
  Engine engine(3);
  const std::string alphabet = "1123459  \n\n\r,-x\0\xE3\xFF"s;
  int accepted = 0;
  for (int trial = 0; trial < 10000; ++trial) {
    std::string text = text_of(random_pond(engine, 5));
    for (int edits = pick(engine, 1, 3); edits > 0; --edits) {
      const std::size_t place = engine() % text.size();
      const std::size_t removed = engine() % 2;
      const std::size_t inserted = engine() % 2;
      text.replace(place, removed, inserted, alphabet[engine() % alphabet.size()]);
    }
    const std::string result = read(text);
    if (result.rfind("in:", 0) == 0) {
      ASSERT_TRUE(has(result, ": expected ")) << text;
    } else {
      ++accepted;
      ASSERT_EQ(digits_of(result), digits_of(text)) << text;
    }
  }
  EXPECT_GT(accepted, 1000);
  EXPECT_LT(accepted, 9000);
}

}  // namespace
}  // namespace lilypad::test
