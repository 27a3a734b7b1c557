/// What a path says about a file's part in a case. Nothing here looks at the disk.
///
/// The paths of an input and its answer differ only in words such as "in" and "out". So they have the same
/// key, which is the path in small letters with all those words blanked.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

enum class CaseRole { input, answer };
enum class NameOf { folder, file };

struct CaseWord {
  std::string_view text;  // This is in small letters.
  CaseRole role;
  /// This is false for the "in" of "main", and for a single letter, as those may well mean something else.
  bool is_clear;
  std::size_t place;  // This is the index of its first letter in the name of its file or folder.
};

struct CaseName {
  std::string key;
  std::vector<CaseWord> words;
};

CaseName parse_case_name(const std::string& name, NameOf kind);

/// Takes files of one key. Returns those that could be the input's answer, with the likeliest first. Any
/// others differ from that one only in which answer's word they have, as 1.out does from 1.ans.
std::vector<std::filesystem::path> answers_among(const std::vector<std::filesystem::path>& files,
                                                 const std::filesystem::path& input);

/// Returns the last word of an input or an answer in the path, other than one that is part of a longer word.
std::optional<CaseWord> last_word_of(const std::filesystem::path& file);

/// Returns the path of an input that would pair with this answer, which it gets by swapping one word.
std::optional<std::filesystem::path> input_path_for(const std::filesystem::path& answer);

/// Returns what follows the last dot of a file's name, in small letters.
std::string ending_of(const std::filesystem::path& file);

/// Says whether the name has no ending, or ends in .txt, a number or a word such as .in.
bool has_usual_ending(const std::filesystem::path& file);

bool is_readme(const std::filesystem::path& file);
bool is_hidden_or_backup(const std::filesystem::path& file);

}  // namespace lilypad::app
