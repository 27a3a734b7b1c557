#include "reading/forgiving_reader.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <system_error>

#include "files/files.hpp"
#include "lilypad/support/range.hpp"
#include "reading/decoder.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

constexpr std::int64_t max_text_mebibytes = 1;
/// This much of a wrong token is kept for the message.
constexpr std::size_t excerpt_length = 64;

bool ends_line(char32_t character) { return character == '\n' || character == Decoder::end_of_input; }

}  // namespace

std::int64_t ForgivingReader::integer(const char* name, detail::Range range) {
  if (!next_token(max_integer_length)) fail_at_end(detail::name_with_range(name, range));
  const bool plus = token_.size() > 1 && token_[0] == '+' && token_[1] != '-';
  const char* const end = token_.data() + token_.size();
  std::int64_t value = 0;
  const auto parsed = std::from_chars(token_.data() + (plus ? 1 : 0), end, value);
  if (token_.size() > max_integer_length || parsed.ec != std::errc() || parsed.ptr != end ||
      !range.contains(value)) {
    reject(detail::name_with_range(name, range));
  }
  return value;
}

std::string ForgivingReader::word(const char* name, std::size_t max_length) {
  comma_is_ambiguous_ = true;
  if (!next_token(max_length)) fail_at_end(name);
  if (token_.size() > max_length)
    reject(name + (" of at most " + std::to_string(max_length)) + " characters");
  skip_gap();
  return token_;
}

void ForgivingReader::reject(const std::string& expected) const {
  const bool has_nul = token_.find('\0') != std::string::npos;
  fail("expected " + expected + ", found " + quote(token_) +
       (has_nul ? " (a binary file, or UTF-16 without a byte-order mark?)" : ""));
}

void ForgivingReader::fail(std::string message) const {
  // A header that was taken for text makes the lines after it look wrong.
  if (text_.lines != 0) message += "; " + skipped_text();
  throw InputError(input_.source().name, token_place_, message);
}

void ForgivingReader::finish() {
  const std::string expected = "the end of the input";
  if (skip_gap() == Next::value) {
    next_token(excerpt_length);
    reject(expected);
  }
  if (input_.source().interactive || !skip_text_lines()) return;
  finish_token(excerpt_length);
  reject(expected);
}

std::optional<std::string> ForgivingReader::note() const {
  if (text_.lines == 0) return std::nullopt;
  return printable(input_.source().name) + ':' + std::to_string(text_.place.line) +
         ": note: " + skipped_text();
}

std::string ForgivingReader::skipped_text() const {
  return "ignored " + counted(text_.lines, "line") + " of text, starting with " + quote(text_.start);
}

/// The next character must be a space or a separator.
void ForgivingReader::skip_gap_character() {
  if (input_.peek() == ',' && comma_is_ambiguous_) {
    token_place_ = input_.place();
    fail(
        "expected a number without commas, found one, which is ambiguous: it could group thousands or "
        "start the decimals");
  }
  if (is_separator(input_.peek())) separators_ = std::min(separators_ + 1, 2);
  input_.advance();
}

/// Skips spaces and separators, but not a line end.
ForgivingReader::Next ForgivingReader::skip_gap() {
  while (is_gap(input_.peek())) skip_gap_character();
  if (input_.peek() == '\n') return Next::line_end;
  return input_.peek() == Decoder::end_of_input ? Next::input_end : Next::value;
}

ForgivingReader::Next ForgivingReader::skip_blank_lines() {
  while (skip_gap() == Next::line_end) {
    input_.advance();
    separators_ = 1;
  }
  return skip_gap();
}

/// Returns true once a line starts like a number, with that token begun, and false at the end.
bool ForgivingReader::skip_text_lines() {
  while (skip_blank_lines() == Next::value) {
    if (begin_token()) return true;
    text_.length += static_cast<std::int64_t>(token_.size()) + 1;
    for (; text_.length <= max_text_mebibytes << 20 && !ends_line(input_.peek()); input_.advance()) {
      if (token_.size() < excerpt_length) Decoder::append(token_, input_.peek());
      ++text_.length;
    }
    if (text_.length > max_text_mebibytes << 20) {
      fail("expected numbers, found over " + std::to_string(max_text_mebibytes) + " MiB of text");
    }
    if (text_.lines++ == 0) text_ = {1, text_.length, token_place_, token_};
  }
  return false;
}

/// Takes the token's sign, if it has one, and says whether a digit comes next.
bool ForgivingReader::begin_token() {
  token_.clear();
  token_place_ = input_.place();
  if (input_.peek() == '-' || input_.peek() == '+') {
    Decoder::append(token_, input_.peek());
    input_.advance();
  }
  return is_digit(input_.peek());
}

/// Gives up on a token soon after it is longer than `max_length`.
void ForgivingReader::finish_token(std::size_t max_length) {
  if (separators_ > 1) fail("expected a value, found an empty field before this one");
  separators_ = 0;
  const std::size_t most = std::max(max_length, excerpt_length);
  while (token_.size() <= most && !is_gap(input_.peek()) && !ends_line(input_.peek())) {
    Decoder::append(token_, input_.peek());
    input_.advance();
    // Digits need no decoding, so they are copied in bulk.
    const std::string_view rest = input_.raw().substr(0, most - std::min(most, token_.size()));
    const auto digits = static_cast<std::size_t>(
        std::find_if_not(rest.begin(), rest.end(),
                         [](char byte) { return is_digit(static_cast<unsigned char>(byte)); }) -
        rest.begin());
    if (digits != 0) token_.append(rest.data(), digits);
    input_.skip_raw(digits);
  }
}

/// Returns false at the end of the input.
bool ForgivingReader::next_token(std::size_t max_length) {
  if (first_line_ == 0) {
    if (!skip_text_lines()) return false;
    first_line_ = token_place_.line;
  } else {
    if (skip_blank_lines() == Next::input_end) return false;
    begin_token();
  }
  finish_token(max_length);
  return true;
}

/// Returns how many more values the line has, or more than `most` if it has too many to count.
std::int64_t ForgivingReader::count_rest_of_line(std::int64_t most) {
  std::int64_t values = 0;
  std::size_t length = 0;
  for (; !ends_line(input_.peek()) && values <= most; input_.advance()) {
    length = is_gap(input_.peek()) ? 0 : length + 1;
    if (length == 1) ++values;
    if (length > excerpt_length) values = most + 1;
  }
  return values;
}

void ForgivingReader::fail_at_end(const std::string& expected) {
  if (first_line_ == 0 && text_.lines != 0) {
    token_place_ = text_.place;
    fail("expected " + expected + ", found only text");
  }
  token_place_ = input_.place();
  fail("expected " + expected +
       (first_line_ == 0 ? ", found an empty input" : ", found the end of the input"));
}

}  // namespace lilypad::app
