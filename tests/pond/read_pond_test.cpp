#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <ios>
#include <istream>
#include <iterator>
#include <set>
#include <sstream>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <utility>
#include <vector>

#include "helpers/ponds.hpp"
#include "lilypad/lilypad.hpp"
#include "oracles/pond_words.hpp"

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

/// Spoils a pond's text, if at all, with any white space and a few slips. Another pond may follow it.
std::string untidy_text(Engine& engine, int max_side) {
  const auto one_of = [&](const std::vector<std::string>& texts) { return texts[engine() % texts.size()]; };
  const std::vector<std::string> spaces{" ", "\n", "\r\n", "\t", "  ", "\v\f", std::string(70, ' ')};
  const std::string usual_space = one_of(spaces);
  const int other_spaces = pick(engine, 0, 2) * 20;
  std::string text = one_of({"", "", "\uFEFF", "\uFEFF ", " "});
  for (const char character : text_of(random_pond(engine, max_side))) {
    const bool is_space = character == ' ' || character == '\n';
    text += !is_space                            ? std::string(1, character)
            : pick(engine, 0, 99) < other_spaces ? one_of(spaces)
                                                 : usual_space;
  }
  if (pick(engine, 0, 1) == 0) text.erase(text.find_last_of("01234") + 1);
  text += one_of({"", "", "\x1A", " 1 2 3 4", "\nrest"});
  for (int slips = pick(engine, -2, 2); slips > 0; --slips) {
    const std::size_t place = engine() % (text.size() + 1);
    text.replace(place, pick(engine, 0, 5) == 0 ? std::string::npos : engine() % 3,
                 one_of({"", "0", "3", " 4 ", "5", "/", ",", "\x1A", "\xFF", std::string(30, '1'), {'\0'}}));
  }
  return text;
}

/// Returns the pond or the error, the stream's state, and after a pond all that is left to read.
std::string outcome_of(Pond (*read)(std::istream&), const std::string& text, std::ios::iostate exceptions) {
  std::istringstream input(text);
  input.exceptions(exceptions);
  std::string outcome;
  try {
    outcome = text_of(read(input));
    outcome.append(std::istreambuf_iterator<char>(input), {});
  } catch (const std::invalid_argument& error) {
    outcome = error.what();
  } catch (const std::ios::failure&) {
    return "the stream threw";
  }
  return outcome + ", state " + std::to_string(input.rdstate());
}

TEST(ReadPond, MatchesReadingAWordAtATime) {
  Engine engine(52);
  std::set<bool> read_a_pond;
  for (int trial = 0; trial < 20000; ++trial) {
    const std::string text = untidy_text(engine, trial % 500 == 0 ? 400 : 6);
    const std::ios::iostate exceptions = trial % 4 == 1 ? std::ios::failbit : std::ios::goodbit;
    const std::string expected = outcome_of(read_pond_by_words, text, exceptions);
    ASSERT_EQ(outcome_of(read_pond, text, exceptions), expected) << testing::PrintToString(text);
    read_a_pond.insert(expected.find('\n') != std::string::npos);
  }
  EXPECT_EQ(read_a_pond.size(), 2U);
}

/// Gives its text a byte at a time, and then throws, where a pipe or a terminal would wait.
class TextThenError : public std::streambuf {
 public:
  explicit TextThenError(std::string text) : text_(std::move(text)) {}

 private:
  int_type underflow() override {
    return taken_ < text_.size() ? text_[taken_] : throw std::runtime_error("nothing more has come");
  }
  int_type uflow() override {
    const int_type next = underflow();
    ++taken_;
    return next;
  }

  std::string text_;
  std::size_t taken_ = 0;
};

TEST(ReadPond, AsksForNothingPastTheByteAfterTheLastCell) {
  Engine engine(53);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string text = text_of(random_pond(engine, 12));
    TextThenError buffer(text);
    std::istream input(&buffer);
    ASSERT_EQ(text_of(read_pond(input)), text);
    ASSERT_TRUE(input.good()) << text;
  }
}

/// Gives its text as a terminal does, and counts the times that a reader would have waited for a line or for
/// a Ctrl-D. Without a buffer, it is like std::cin while that is synchronised with stdio.
class TypedText : public std::streambuf {
 public:
  TypedText(std::string text, bool has_buffer) : text_(std::move(text)), has_buffer_(has_buffer) {}

  int waits() const { return waits_; }

 private:
  int_type underflow() override {
    if (taken_ == typed_) {
      ++waits_;
      if (typed_ == text_.size()) return traits_type::eof();
      typed_ = std::min(text_.find('\n', typed_), text_.size() - 1) + 1;
    }
    char* const next = &text_[taken_];
    if (has_buffer_) {
      setg(next, next, next + (typed_ - taken_));
      taken_ = typed_;
    }
    return traits_type::to_int_type(*next);
  }
  int_type uflow() override {
    if (has_buffer_) return std::streambuf::uflow();
    const int_type next = underflow();
    if (next != traits_type::eof()) ++taken_;
    return next;
  }

  std::string text_;
  bool has_buffer_;
  std::size_t typed_ = 0;
  std::size_t taken_ = 0;
  int waits_ = 0;
};

int waits_of(Pond (*read)(std::istream&), const std::string& text, bool has_buffer) {
  TypedText terminal(text, has_buffer);
  std::istream input(&terminal);
  try {
    read(input);
  } catch (const std::invalid_argument&) {
    // Another test compares the errors.
  }
  return terminal.waits();
}

TEST(ReadPond, WaitsNoMoreThanReadingAWordAtATimeForAJudgesPond) {
  Engine engine(55);
  for (const bool has_buffer : {false, true}) {
    EXPECT_EQ(waits_of(read_pond, "2 3\n322\n224\n", has_buffer), 2);
    for (int trial = 0; trial < 3000; ++trial) {
      std::string text = text_of(random_pond(engine, 30));
      // One slip among the cells makes a bad word, joins or splits lines, or cuts the pond off.
      const std::size_t cells = text.find('\n') + 1;
      const std::size_t place = cells + engine() % (text.size() - cells);
      text.replace(place, trial % 5 == 0 ? std::string::npos : 1, 1, "0345x \n"[engine() % 7]);
      ASSERT_LE(waits_of(read_pond, text, has_buffer), waits_of(read_pond_by_words, text, has_buffer))
          << testing::PrintToString(text);
    }
  }
}

TEST(ReadPond, NeedsOneEndOfInputForACutOffPondOfAnySize) {
  for (const bool has_buffer : {false, true}) {
    for (const std::string header : {"2 3\n", "30 30\n", "5000 5000\n"}) {
      for (const char* row : {"3 0 0\n", "3 0"})
        EXPECT_EQ(waits_of(read_pond, header + row, has_buffer), 3) << header << row;
    }
  }
}

TEST(ReadPond, MarksTheStreamBadIfItsBufferThrows) {
  for (const std::ios::iostate exceptions : {std::ios::goodbit, std::ios::badbit}) {
    TextThenError buffer("2 3 3 0");
    std::istream input(&buffer);
    input.exceptions(exceptions);
    try {
      read_pond(input);
      ADD_FAILURE() << "half a pond was read";
    } catch (const std::exception& error) {
      EXPECT_EQ(std::string(error.what()) == "nothing more has come", exceptions == std::ios::badbit);
    }
    EXPECT_TRUE(input.bad());
  }
}

}  // namespace
}  // namespace lilypad::test
