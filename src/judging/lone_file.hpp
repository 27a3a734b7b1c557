/// Decides what a file is that is in no pair. Neither its name nor its text can tell that alone.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "judging/case_text.hpp"

namespace lilypad::app {

/// `test` was given this file as a PATH, or found it in a folder.
struct ListedFile {
  std::filesystem::path shown;  // This starts as its PATH does.
  std::filesystem::path absolute;
  /// This starts with the name of the folder that was searched, or of the one that a given file is in. Words
  /// further up, as in /home/me/inputs/repository, say nothing about the file.
  std::filesystem::path from_folder;
  bool is_given_as_path = false;
};

/// These files surely belong to cases: they are in a pair, or they start with a number and read as an input.
/// Every path is absolute, and every name is as messages show it.
class KnownCaseFiles {
 public:
  void add_input(const std::filesystem::path& file, const std::string& name);
  void add_answer(const std::filesystem::path& file, const std::string& name);

  bool has_input(const std::filesystem::path& file) const { return inputs_.count(file) != 0; }

  // Each of these returns the name of one known file, if any is like the given one.
  std::optional<std::string> input_but_for_digits(const std::filesystem::path& file) const;
  std::optional<std::string> input_beside_it_if_both_end_in_in(const std::filesystem::path& file) const;
  std::optional<std::string> answer_with_other_numbers(const std::filesystem::path& file) const;

 private:
  std::set<std::filesystem::path> inputs_;
  std::map<std::string, std::string> inputs_by_path_without_digits_;
  std::map<std::string, std::string> dot_in_inputs_by_folder_;
  std::map<std::string, std::string> answers_by_path_with_blanked_numbers_;
};

/// With no COMMAND, the files themselves are under test.
enum class UnderTest { files, program };

struct LoneFile {
  enum class Kind {
    input,
    answer,
    doubtful,  // It is not run, but it is named, since it may be a damaged case's file.
    no_case,
  };

  /// This says why the file was taken for an input or an answer.
  enum class Reason { none, reads_as_input, broken_link, named_like_another, word_in_path, given_as_path };

  Kind kind;
  Reason reason = Reason::none;
  std::string evidence = {};  // This is the name of the other file, or the word in the path.
  FileContent content = FileContent::other_text;  // This is set for the last two reasons.
};

/// Takes a file that is in no pair, and is neither hidden nor a backup.
LoneFile classify_lone_file(const ListedFile& file, const KnownCaseFiles& known, UnderTest under_test);

}  // namespace lilypad::app
