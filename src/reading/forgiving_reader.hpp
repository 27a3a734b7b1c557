/// The executable's reader takes input as people save and paste it, and refuses whatever is ambiguous.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "files/files.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"
#include "reading/decoder.hpp"
#include "reading/grid_format.hpp"
#include "reading/pond_format.hpp"
#include "reading/pond_layout.hpp"

namespace lilypad::app {

class ForgivingReader {
 public:
  static constexpr bool has_judge_limits = false;  // Formats apply the solver's limits instead.

  explicit ForgivingReader(Source source) : input_(std::move(source)) {}

  // Every format reads through these. A failure is an InputError at the latest value.
  std::int64_t integer(const char* name, detail::Range range);
  std::string word(const char* name, std::size_t max_length);
  void row(const PondRow& row);
  void end_line() {}  // Only ponds have their layout checked, by `row`.
  [[noreturn]] void reject(const std::string& expected) const;
  [[noreturn]] void fail(std::string message) const;

  /// Checks that no value is left over.
  void finish();

  /// Returns one line about the text that was skipped, if there was any.
  std::optional<std::string> note() const;

 private:
  enum class Next { value, line_end, input_end };

  /// An uneven line is one whose cells are not one whole row.
  struct UnevenLine {
    TextPosition place;
    std::int64_t row;
    std::int64_t cells;
  };

  struct PondLines {
    PondLayout layout;
    std::int64_t cells_on_line = 0;
    TextPosition surplus_place = {};  // This is the token with which the current line went past a whole row.
    std::optional<UnevenLine> first_uneven_line = {};
    std::string digits = {};  // This is the latest token, in which each digit is a cell.
    std::size_t digits_taken = 0;
  };

  /// This is the text before the first value and after the last.
  struct SkippedText {
    std::int64_t lines = 0;
    std::int64_t length = 0;
    // These two are of its first line.
    TextPosition place = {};
    std::string start = {};
  };

  static bool is_separator(char32_t character) { return character == ',' || character == ';'; }
  static bool is_gap(char32_t character) { return character == ' ' || is_separator(character); }

  // These read values and the gaps between them, in forgiving_reader.cpp.
  void skip_gap_character();
  Next skip_gap();
  Next skip_blank_lines();
  bool skip_text_lines();
  bool begin_token();
  void finish_token(std::size_t max_length);
  bool next_token(std::size_t max_length);
  std::int64_t count_rest_of_line(std::int64_t most);
  std::string skipped_text() const;
  [[noreturn]] void fail_at_end(const std::string& expected);

  // These check a pond's layout, in forgiving_rows.cpp.
  void read_digits(const PondRow& row, int column);
  int read_plain_cells(Cell* cells, int most);
  void end_line_of_cells(GridSize size);
  void finish_pond(GridSize size);
  [[noreturn]] void fail_at_uneven_line(GridSize size, const std::optional<std::string>& cells_found);

  Decoder input_;
  std::string token_;
  TextPosition token_place_;
  int separators_ = 1;  // These are counted since the last value, and a line's start is one.
  bool comma_is_ambiguous_ = false;

  PondLines lines_;
  std::int64_t first_line_ = 0;  // This is the first line with a value, or 0 until that is read.
  SkippedText text_;
};

}  // namespace lilypad::app
