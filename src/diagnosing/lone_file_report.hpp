/// Puts into words why a file that is in no pair was taken for a case's, and what it lacks.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "files/files.hpp"
#include "judging/case_folder.hpp"
#include "judging/case_names.hpp"
#include "judging/case_text.hpp"
#include "judging/lone_file.hpp"
#include "system/paths.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

inline std::string clause_on_content(FileContent content) {
  if (content == FileContent::line_of_numbers) return "it has a line of numbers";
  return content == FileContent::empty ? "it is empty" : "it cannot be read";
}

inline std::string clause_on_reason(const LoneFile& file) {
  using Reason = LoneFile::Reason;
  if (file.reason == Reason::broken_link) return "it is a broken link that may have led to a folder";
  if (file.reason == Reason::named_like_another) return "it is named like " + printable(file.evidence);
  return clause_on_content(file.content) + (file.reason == Reason::word_in_path
                                                ? " and its path has the word " + quote(file.evidence)
                                                : " and was given as a PATH");
}

/// Returns nothing for a file that reads as an input, which needs no other reason.
inline std::string why_taken_for_case(const LoneFile& file) {
  if (file.reason == LoneFile::Reason::reads_as_input) return "";
  return "This file was taken for a case's, as " + clause_on_reason(file) +
         "; if it is none, move it away, or start its name with a dot.";
}

/// Takes two paths of one answer file. Returns a clause that names an input for it, or else an empty string.
inline std::string clause_on_missing_input(const std::filesystem::path& shown,
                                           const std::filesystem::path& absolute) {
  // The answer's word may be in a folder above the PATH.
  for (const std::filesystem::path& answer : {shown, absolute}) {
    const std::optional<std::filesystem::path> input = input_path_for(answer);
    if (input && is_missing(name_of(*input)))
      return "; an input named " + printable(name_of(*input)) + " would pair with it";
  }
  return "";
}

/// Takes the files of a case that has only an answer file.
inline std::string missing_input_reason(const CaseFiles& files) {
  const std::filesystem::path answer = path_of(files.name());
  return "no input file for the answer file " + printable(files.name()) +
         clause_on_missing_input(answer, files.folder / answer.filename());
}

}  // namespace lilypad::app
