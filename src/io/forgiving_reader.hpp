/// The executable's reader: takes input as people save and paste it, and refuses whatever is doubtful.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "io/decoder.hpp"
#include "lilypad/judge/pond_format.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad::app {

class ForgivingReader {
 public:
  using Row = detail::PondRow;

  explicit ForgivingReader(Source source) : input_(std::move(source)) {}

  // What every format reads through. Failures are InputErrors at the latest value.
  std::int64_t integer(const char* name, detail::Range range);
  std::string word(const char* name, std::size_t max_length);
  void row(const Row& row);
  void end_line() {}  // Only ponds have their layout checked, by `row`.
  [[noreturn]] void reject(const std::string& expected) const;
  [[noreturn]] void fail(const std::string& message) const;

  /// Checks that no value is left over.
  void finish();

  /// One line about the text that was skipped, if there was any.
  std::optional<std::string> note() const;

  /// After a failure: whether the first line of values held exactly this many.
  bool first_line_had(std::int64_t values);

 private:
  enum class Next { value, line_end, input_end };

  // Values and the gaps between them: forgiving_reader.cpp.
  Next skip_gap();
  Next skip_blank_lines();
  bool skip_text_lines();
  bool begin_token();
  void finish_token(std::size_t max_length);
  bool next_token(std::size_t max_length);
  std::int64_t count_rest_of_line(std::int64_t most);
  [[noreturn]] void fail_at_end(const std::string& expected);

  // A pond's layout: forgiving_rows.cpp.
  void begin_row(const Row& row);
  void spaced_row(const Row& row);
  void packed_row(const Row& row);
  int clean_cells(Cell* cells, int most);
  [[noreturn]] void fail_row_length(const Row& row, std::int64_t length) const;

  Decoder input_;
  std::string token_;
  Place token_place_;
  int separators_ = 1;  // Since the last value. A line's start counts as one.
  bool comma_is_ambiguous_ = false;
  bool pond_on_one_line_ = false;
  std::int64_t first_line_ = 0;  // The first with a value, or 0 before it.
  std::int64_t first_line_values_ = 0;
  std::int64_t text_lines_ = 0;
  std::int64_t text_length_ = 0;
  std::string first_text_;
  Place first_text_place_;
  std::string last_heading_;  // This is the last line of text before the first value.
  std::int64_t last_heading_line_ = 0;
};

}  // namespace lilypad::app
