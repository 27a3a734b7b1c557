#include "model/answer.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

#include "model/judgement.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

[[noreturn]] void fail(std::size_t line, const std::string& expected, const std::string& found) {
  throw AnswerError(Verdict::wrong_format,
                    "line " + std::to_string(line + 1) + ": expected " + expected + ", found " + found);
}

std::string names_of(const std::vector<Field>& fields) {
  std::vector<std::string> names;
  names.reserve(fields.size());
  for (const Field& field : fields) names.emplace_back(field.name);
  return joined(names, " and ");
}

/// A judge's own answers have no plus sign, no leading zero and no -0.
bool is_plain_integer(std::string_view text) {
  const std::string_view digits = text.substr(starts_with(text, "-") ? 1 : 0);
  return text == "0" || (all_digits(digits) && digits.front() != '0');
}

}  // namespace

bool is_past_63_bits(std::string_view digits) {
  std::int64_t value = 0;
  return std::from_chars(digits.data(), digits.data() + digits.size(), value).ec ==
         std::errc::result_out_of_range;
}

Lines lines_of(std::string_view text) {
  Lines lines;
  for (text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
       !text.empty() && lines.size() <= max_output_lines;) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

std::vector<Value> parse_values(const Lines& lines, const Layout& layout) {
  std::vector<Value> values;
  for (std::size_t line = 0; line < layout.size(); ++line) {
    const std::vector<Field>& fields = layout[line];
    if (line == lines.size()) fail(line, names_of(fields), "no more lines");
    if (lines[line].empty()) fail(line, names_of(fields), "an empty line");
    if (lines[line].substr(0, 3) == "\xEF\xBB\xBF" || lines[line].substr(0, 2) == "\xFF\xFE") {
      fail(line, names_of(fields), "a byte-order mark");
    }
    const auto spaces = static_cast<std::size_t>(std::count(lines[line].begin(), lines[line].end(), ' '));
    if (spaces + 1 != fields.size() || lines[line].front() == ' ' || contains(lines[line], "  ")) {
      fail(line, names_of(fields) + (fields.size() == 1 ? " alone" : " with one space between"),
           quote(with_spaces_counted(lines[line])));
    }
    const std::vector<std::string_view> words = split(lines[line], ' ');
    for (std::size_t index = 0; index < words.size(); ++index) {
      if (fields[index].kind != Field::Kind::word && !is_plain_integer(words[index])) {
        fail(line, fields[index].name + std::string(" as a plain integer"), quote(words[index]));
      }
      values.push_back({fields[index], std::string(words[index])});
    }
  }
  if (lines.size() > layout.size()) {
    std::size_t extra = layout.size();
    while (lines[extra].empty()) ++extra;
    fail(extra, "no more lines", quote(lines[extra]));
  }
  return values;
}

}  // namespace lilypad::app
