#include "reading/strict_reader.hpp"

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <system_error>

#include "lilypad/pond/pond.hpp"
#include "lilypad/support/range.hpp"
#include "reading/pond_format.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

std::int64_t StrictReader::integer(const char* name, detail::Range range) {
  const auto expected = [&] { return detail::name_with_range(name, range); };
  read_token(expected, max_integer_length);
  std::int64_t value = 0;
  const auto parsed = std::from_chars(token_.data(), token_.data() + token_.size(), value);
  if (parsed.ec != std::errc() || !range.contains(value)) reject(expected());
  if (std::to_string(value) != token_) reject(expected() + " as a plain number");
  return value;
}

std::string StrictReader::word(const char* name, std::size_t max_length) {
  const auto expected = [&] { return name + (" of at most " + std::to_string(max_length)) + " characters"; };
  read_token(expected, max_length);
  if (token_.size() > max_length) reject(expected());
  return token_;
}

void StrictReader::row(const PondRow& row) {
  for (int column = 0; column < row.size.columns; ++column)
    row.set(*this, column, integer("a cell", detail::cell_values));
}

void StrictReader::end_line() {
  if (!take('\n')) reject_next("the end of the line (LF)");
}

void StrictReader::finish() {
  if (!at_end()) reject_next("the end of the input");
}

void StrictReader::reject(const std::string& expected) const {
  fail("expected " + expected + ", found " + quote(token_));
}

void StrictReader::fail(const std::string& message) const {
  throw InputError(source_.name, token_place_, message);
}

bool StrictReader::at_end() {
  if (bytes_.empty()) bytes_ = source_.read();
  return bytes_.empty();
}

bool StrictReader::take(char byte) {
  if (at_end() || bytes_.front() != byte) return false;
  bytes_.remove_prefix(1);
  place_ = place_.after(byte == '\n');
  return true;
}

/// Gives up on a token as soon as it is longer than `max_length`. Only a failure calls `expected`.
void StrictReader::read_token(const std::function<std::string()>& expected, std::size_t max_length) {
  if (place_.column > 1 && !take(' ')) reject_next("a space and " + expected());
  token_.clear();
  token_place_ = place_;
  while (token_.size() <= max_length && !at_end() && ' ' < bytes_.front() && bytes_.front() <= '~') {
    token_ += bytes_.front();
    take(token_.back());
  }
  if (token_.empty()) reject_next(expected());
}

void StrictReader::reject_next(const std::string& expected) {
  token_place_ = place_;
  const std::string start = "expected " + expected + ", found ";
  if (at_end()) fail(start + "the end of the input");
  const char byte = bytes_.front();
  if (byte == '\n') fail(start + (place_.column == 1 ? "an empty line" : "the end of the line"));
  if (byte == '\r') fail(start + "a carriage return (CR)");
  if (byte == ' ') fail(start + "a space");
  if (byte == '\t') fail(start + "a tab");
  const bool is_mark =
      place_.line == 1 && place_.column == 1 && (byte == '\xEF' || byte == '\xFE' || byte == '\xFF');
  fail(start + quote(bytes_.substr(0, 1)) + (is_mark ? " (a byte-order mark?)" : ""));
}

}  // namespace lilypad::app
