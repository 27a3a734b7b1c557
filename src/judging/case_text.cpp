#include "judging/case_text.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "files/files.hpp"
#include "model/problem.hpp"
#include "reading/decoder.hpp"
#include "system/paths.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {

TextStart start_of_text(const std::filesystem::path& file) try {
  // Opening a pipe or a device might never end.
  if (!is_regular_file(name_of(file))) return TextStart::unreadable;
  Decoder text(open_source(name_of(file)));
  while (text.peek() == ' ' || text.peek() == '\n') text.advance();
  if (text.peek() == Decoder::end_of_input) return TextStart::empty;
  for (const char32_t mark : {U'(', U'$', U'-', U'+'}) {
    if (text.peek() == mark) text.advance();
  }
  return is_digit(text.peek()) ? TextStart::number : TextStart::other;
} catch (const std::runtime_error&) {
  return TextStart::unreadable;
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
