#include "judging/case_text.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "files/files.hpp"
#include "model/problem.hpp"
#include "reading/decoder.hpp"
#include "system/paths.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {

namespace {

/// Returns this many decoded characters from after the leading white space, or fewer if the file ends.
/// Returns nothing if the file cannot be read.
std::optional<std::string> start_of_text(const std::filesystem::path& file, std::size_t length) try {
  // Opening a pipe or a device might never end.
  if (!is_regular_file(name_of(file))) return std::nullopt;
  Decoder text(open_source(name_of(file)));
  while (text.peek() == ' ' || text.peek() == '\n') text.advance();
  std::string start;
  for (; length > 0 && text.peek() != Decoder::end_of_input; --length, text.advance())
    Decoder::append(start, text.peek());
  return start;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

/// These may come before a number's digits, in this order.
constexpr std::string_view marks_before_digits = "($-+";

std::string_view without_marks(std::string_view number) {
  for (const char mark : marks_before_digits) {
    if (!number.empty() && number.front() == mark) number.remove_prefix(1);
  }
  return number;
}

/// A comma splits the amount ($1,234.00) in two, so a number may have either bracket without the other.
bool is_number(std::string_view word) {
  if (ends_with(word, ")")) word.remove_suffix(1);
  const std::vector<std::string_view> parts = split(without_marks(word), '.');
  return parts.size() <= 2 && std::all_of(parts.begin(), parts.end(), all_digits);
}

bool has_only_numbers(std::string_view line) {
  const std::string spaced = replaced(replaced(line, ",", " "), ";", " ");
  std::vector<std::string_view> words = split(spaced, ' ');
  words.erase(std::remove(words.begin(), words.end(), ""), words.end());
  return !words.empty() && std::all_of(words.begin(), words.end(), is_number);
}

}  // namespace

bool starts_with_number(const std::filesystem::path& file) {
  const std::string start = start_of_text(file, marks_before_digits.size() + 1).value_or("");
  return all_digits(without_marks(start).substr(0, 1));
}

FileContent content_of(const std::filesystem::path& file) {
  const std::optional<std::string> start = start_of_text(file, 4096);
  if (!start) return FileContent::unreadable;
  if (start->empty()) return FileContent::empty;
  const std::vector<std::string_view> lines = split(*start, '\n');
  return std::any_of(lines.begin(), lines.end(), has_only_numbers) ? FileContent::line_of_numbers
                                                                   : FileContent::other_text;
}

bool is_input_of(const Problem& problem, const std::filesystem::path& file) try {
  problem.read(open_source(name_of(file)));
  return true;
} catch (const std::runtime_error&) {
  return false;
}

bool is_program_file(const std::filesystem::path& file) try {
  const std::string start = is_regular_file(name_of(file)) ? read_first_block(name_of(file)) : "";
  // These are ELF, Windows, Mach-O, a universal binary or a Java class, an archive, and a script.
  const std::array marks{"\177ELF", "MZ", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "!<arch>", "#!"};
  return std::any_of(marks.begin(), marks.end(), [&](const char* mark) { return starts_with(start, mark); });
} catch (const std::runtime_error&) {
  return false;
}

}  // namespace lilypad::app
