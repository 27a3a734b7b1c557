#include "judging/lone_file.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "files/files.hpp"
#include "judging/case_names.hpp"
#include "judging/case_text.hpp"
#include "system/paths.hpp"
#include "text/ascii.hpp"
#include "text/source_endings.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

/// Returns the path with this mark in place of each run of digits.
std::string with_numbers_replaced(const fs::path& file, std::string_view mark) {
  std::string result;
  bool was_digit = false;
  for (const char character : name_of(fs::path(file).make_preferred())) {
    const bool digit = is_digit(static_cast<unsigned char>(character));
    if (!digit) result += character;
    if (!std::exchange(was_digit, digit) && digit) result += mark;
  }
  return result;
}

std::optional<std::string> name_under(const std::map<std::string, std::string>& names,
                                      const std::string& key) {
  const auto found = names.find(key);
  return found == names.end() ? std::nullopt : std::optional(found->second);
}

bool is_document_source_or_program(const fs::path& file) {
  return is_readme(file) || ending_of(file) == "md" || ending_of(file) == "markdown" ||
         language_by_ending(name_of(file.extension())) || is_program_file(file);
}

}  // namespace

void KnownCaseFiles::add_input(const fs::path& file, const std::string& name) {
  inputs_.insert(file);
  inputs_by_path_without_digits_.emplace(with_numbers_replaced(file, ""), name);
  if (ending_of(file) == "in") dot_in_inputs_by_folder_.emplace(name_of(file.parent_path()), name);
}

void KnownCaseFiles::add_answer(const fs::path& file, const std::string& name) {
  answers_by_path_with_blanked_numbers_.emplace(with_numbers_replaced(file, "0"), name);
}

std::optional<std::string> KnownCaseFiles::input_but_for_digits(const fs::path& file) const {
  return name_under(inputs_by_path_without_digits_, with_numbers_replaced(file, ""));
}

std::optional<std::string> KnownCaseFiles::input_beside_it_if_both_end_in_in(const fs::path& file) const {
  if (ending_of(file) != "in") return std::nullopt;
  return name_under(dot_in_inputs_by_folder_, name_of(file.parent_path()));
}

std::optional<std::string> KnownCaseFiles::answer_with_other_numbers(const fs::path& file) const {
  return name_under(answers_by_path_with_blanked_numbers_, with_numbers_replaced(file, "0"));
}

LoneFile classify_lone_file(const ListedFile& file, const KnownCaseFiles& known, UnderTest under_test) {
  using Kind = LoneFile::Kind;
  using Reason = LoneFile::Reason;
  const fs::path& path = file.absolute;

  // A pipe or a device is never opened. A broken link with no ending may have led to a folder of cases.
  if (is_pipe_or_device(name_of(path))) return {Kind::doubtful};
  if (!path.has_extension() && !is_regular_file(name_of(path))) return {Kind::input, Reason::broken_link};

  // 1. It starts with a number and reads as an input.
  if (known.has_input(path)) return {Kind::input, Reason::reads_as_input};

  // 2. It is a README, Markdown, a source or a program.
  if (is_document_source_or_program(path)) return {Kind::no_case};

  // 3. It is named like another case's file, whatever its text.
  if (const auto other = known.input_but_for_digits(path))
    return {Kind::input, Reason::named_like_another, *other};
  if (const auto other = known.input_beside_it_if_both_end_in_in(path))
    return {Kind::input, Reason::named_like_another, *other};
  if (const auto other = known.answer_with_other_numbers(path))
    return {Kind::answer, Reason::named_like_another, *other};

  // 4. It holds data and has a usual ending, and its path has a word, or has none and was given as a PATH.
  const FileContent content = has_usual_ending(path) ? content_of(path) : FileContent::other_text;
  const bool has_data_and_usual_ending = content != FileContent::other_text;
  const std::optional<CaseWord> word = last_word_of(file.from_folder);
  const bool has_inputs_word = word && word->role == CaseRole::input;
  // Beside a program, a lone my.out is most often its saved output.
  const bool has_answers_word =
      word && word->role == CaseRole::answer && (under_test == UnderTest::files || ending_of(path) == "ans");
  if (has_data_and_usual_ending) {
    if (has_inputs_word) return {Kind::input, Reason::word_in_path, std::string(word->text), content};
    if (has_answers_word) return {Kind::answer, Reason::word_in_path, std::string(word->text), content};
    if (!word && file.is_given_as_path) return {Kind::input, Reason::given_as_path, "", content};
  }

  // 5. Anything else is no case, but it is named if it has any sign of one.
  const bool is_in_doubt =
      file.is_given_as_path || has_data_and_usual_ending || (has_inputs_word && has_usual_ending(path));
  return {is_in_doubt ? Kind::doubtful : Kind::no_case};
}

}  // namespace lilypad::app
