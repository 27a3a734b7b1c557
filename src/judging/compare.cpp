#include "judging/compare.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "lilypad/support/natural.hpp"
#include "model/answer.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "reading/decoder.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

using Values = std::vector<Value>;

/// Returns no values for an answer of -1.
Values parse(const Problem& problem, const Input& input, std::string_view text) {
  if (text.size() > max_output_bytes) {
    throw AnswerError(Verdict::wrong_format, "more than " + std::to_string(max_output_mebibytes) + " MiB");
  }
  const Lines lines = lines_of(text);
  if (lines.size() > max_output_lines) {
    throw AnswerError(Verdict::wrong_format, "more than " + counted(max_output_lines, "line"));
  }
  if (!problem.impossible.empty() && lines.size() > 1 && lines[0] == "-1") {
    throw AnswerError(Verdict::wrong_format, "expected nothing after -1, found more lines");
  }
  return lines == Lines{"-1"} ? Values() : problem.parse_answer(input, lines);
}

constexpr std::size_t longest_shown = 40;

/// A long value is shown around `place`.
std::string shown(const Value& value, std::size_t place = 0) {
  const std::string text =
      excerpt_around(in_ascii(value.text.substr(0, place + longest_shown + 1)), place, longest_shown);
  if (value.field.kind == Field::Kind::word) return '\'' + text + '\'';
  return value.text.size() <= longest_shown ? text
                                            : text + " (" + std::to_string(value.text.size()) + " digits)";
}

std::string shown(const Problem& problem, const Values& values) {
  if (values.empty()) return problem.impossible.empty() ? "-1" : "-1 (" + problem.impossible + ')';
  std::vector<std::string> parts;
  for (const Value& value : values) parts.push_back(value.field.name + (' ' + shown(value)));
  return joined(parts, ", ");
}

/// Neither integer may have leading zeros, and `right` must not be negative.
bool is_less(const std::string& left, const std::string& right) {
  return left[0] == '-' || (left.size() != right.size() ? left.size() < right.size() : left < right);
}

Mismatch mismatch_of(const Value& expected, const Value& found) {
  if (!expected.field.is_count()) return Mismatch::value;
  const std::uint64_t bits = low_bits(expected.text);
  if (found.text == std::to_string(bits) || found.text == std::to_string(static_cast<std::int64_t>(bits)))
    return Mismatch::cut_to_64_bits;
  const std::uint64_t difference = bits - low_bits(found.text);
  if (difference == 0) return Mismatch::equal_in_64_bits;
  if (static_cast<std::uint32_t>(difference) == 0) return Mismatch::equal_in_32_bits;
  return expected.field.kind == Field::Kind::ways ? Mismatch::number_of_ways : Mismatch::value;
}

/// The two values are counts that differ only in their high bits.
std::string wrap_around_remark(Mismatch mismatch, const Value& expected, const Value& found) {
  const std::string modulus = mismatch == Mismatch::equal_in_32_bits ? "2^32" : "2^64";
  if (is_less(found.text, expected.text))
    return std::string("; the ") + found.field.name + " is right only modulo " + modulus;
  return "; they are equal modulo " + modulus;
}

Judgement compare_values(const Value& expected, const Value& found, ValueLabels labels) {
  const std::string name = expected.field.name;
  const std::size_t place = first_difference(expected.text, found.text);
  std::string reason = name + ": " + labels.answer + ' ' + shown(expected, place) + ", " + labels.output +
                       ' ' + shown(found, place);
  if (expected.field.kind == Field::Kind::maximum && is_less(expected.text, found.text)) {
    return {Verdict::fail, "the output beats the answer file: " + reason};
  }
  if (std::max(expected.text.size(), found.text.size()) > longest_shown) {
    reason += "; they differ at character " + std::to_string(place + 1);
  }
  const Mismatch mismatch = mismatch_of(expected, found);
  const bool has_right_low_bits = mismatch != Mismatch::value && mismatch != Mismatch::number_of_ways;
  if (has_right_low_bits) reason += wrap_around_remark(mismatch, expected, found);
  return {Verdict::wrong_answer, reason, mismatch, expected.field.name,
          has_right_low_bits || found.text[0] == '-'};
}

bool has_count_that(bool (*passes)(std::string_view), const Values& values) {
  return std::any_of(values.begin(), values.end(),
                     [&](const Value& value) { return value.field.is_count() && passes(value.text); });
}

}  // namespace

std::uint64_t low_bits(std::string_view integer) {
  std::uint64_t value = 0;
  for (const char digit : integer.substr(integer[0] == '-' ? 1 : 0))
    value = 10 * value + static_cast<std::uint64_t>(digit - '0');
  return integer[0] == '-' ? 0 - value : value;
}

Judgement compare(const Problem& problem, const Input& input, std::string_view output,
                  std::string_view answer, ValueLabels labels) {
  Values expected;
  Values found;
  try {
    expected = parse(problem, input, answer);
  } catch (const AnswerError& error) {
    return {Verdict::fail, error.what()};
  }
  if (expected.empty() && problem.impossible.empty()) {
    return {Verdict::fail, "found -1, which this problem never answers"};
  }
  try {
    found = parse(problem, input, output);
  } catch (const AnswerError& error) {
    return {error.verdict, error.what()};
  }
  if (expected.empty() != found.empty()) {
    return {
        Verdict::wrong_answer,
        labels.answer + (' ' + shown(problem, expected)) + "; " + labels.output + ' ' + shown(problem, found),
        found.empty() ? Mismatch::false_minus_one : Mismatch::value};
  }
  for (std::size_t index = 0; index < expected.size(); ++index) {
    if (expected[index].text != found[index].text)
      return compare_values(expected[index], found[index], labels);
  }
  return {Verdict::ok, shown(problem, found)};
}

bool has_count_past_63_bits(const Problem& problem, const Input& input, std::string_view answer) {
  return has_count_that(is_past_63_bits, parse(problem, input, answer));
}

bool has_count_past_digit_limit(const Problem& problem, const Input& input, std::string_view answer) {
  const auto is_past_limit = [](std::string_view count) {
    return all_digits(count) && count.size() > max_count_digits;
  };
  return has_count_that(is_past_limit, parse(problem, input, answer));
}

std::string read_answer(Source source) {
  Decoder decoder(std::move(source));
  std::string text;
  for (; decoder.peek() != Decoder::end_of_input && text.size() <= max_output_bytes; decoder.advance()) {
    Decoder::append(text, decoder.peek());
  }
  return text;
}

}  // namespace lilypad::app
