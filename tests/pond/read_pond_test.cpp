#include <gtest/gtest.h>

#include <ios>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "helpers/ponds.hpp"
#include "lilypad/lilypad.hpp"

namespace lilypad::test {
namespace {

/// Returns the pond as clean text, or else the error.
std::string read_back(const std::string& text) {
  std::istringstream input(text);
  try {
    return text_of(read_pond(input));
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(ReadPond, ReadsWhatWasWritten) {
  Engine engine(30);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string text = text_of(random_pond(engine, 40));
    ASSERT_EQ(read_back(text), text);
  }
}

TEST(ReadPond, TakesAnyWhiteSpaceAndAByteOrderMark) {
  for (const char* text : {"2 3 3 0 1 2 0 4", "\r\n2\t3\r\n3 0\n\n1 2 0\r\n4\r\n", "\uFEFF2 3 3 0 1 2 0 4",
                           "\uFEFF\n2 3 3 0 1 2 0 4"}) {
    EXPECT_EQ(read_back(text), "2 3\n3 0 1\n2 0 4\n");
  }
}

TEST(ReadPond, TakesControlZOnlyAsTheLastByte) {
  for (const char* text : {"1 2 3 4\x1A", "1 2 3 4\r\n\x1A"}) EXPECT_EQ(read_back(text), "1 2\n3 4\n");
  EXPECT_EQ(read_back("1 2 3\x1A 4"), "row 1, column 1: expected a cell (0 to 4), found '3?'");
  EXPECT_EQ(read_back("1 2 3 \x1A"), "row 1, column 2: expected a cell (0 to 4), found the end of the input");
}

TEST(ReadPond, StopsAfterTheLastCellWhateverTheStreamsFlags) {
  std::istringstream input("1 10 3 0 0 0 0 0 0 0 0 4\n2 1 4 3 rest");
  input >> std::hex >> std::noskipws;
  EXPECT_EQ(read_pond(input).columns(), 10);
  EXPECT_EQ(input.peek(), '\n');
  EXPECT_EQ(read_pond(input).start().row, 1);
  std::string rest;
  std::getline(input, rest);
  EXPECT_EQ(rest, " rest");
}

TEST(ReadPond, SaysWhereItsInputIsWrong) {
  const std::vector<std::pair<std::string, std::string>> table{
      {"", "expected the number of rows (1 to 5000), found the end of the input"},
      {"0 2", "expected the number of rows (1 to 5000), found '0'"},
      {"4294967298 2", "expected the number of rows (1 to 5000), found '4294967298'"},
      {"2 5001", "expected the number of columns (1 to 5000), found '5001'"},
      {"2 3.0", "expected the number of columns (1 to 5000), found '3.0'"},
      {"5000 5000 3 4", "row 1, column 3: expected a cell (0 to 4), found the end of the input"},
      {"2 3 3 0 0 5 0 4", "row 2, column 1: expected a cell (0 to 4), found '5'"},
      {"2 3 3 0 0 0 0 4x", "row 2, column 3: expected a cell (0 to 4), found '4x'"},
      {"2 3 3 00 0 0 4", "row 1, column 2: expected a cell (0 to 4), found '00'"},
      {"1 2 \x1B[0m 4", "row 1, column 1: expected a cell (0 to 4), found '?[0m'"},
      {"2 2 4 3 0 4", "row 2, column 2: expected no second start (3) or target (4), found '4'"},
      {"1 2 3 0", "a pond needs a start and a target"}};
  for (const auto& [text, message] : table) EXPECT_EQ(read_back(text), message) << text;
}

}  // namespace
}  // namespace lilypad::test
