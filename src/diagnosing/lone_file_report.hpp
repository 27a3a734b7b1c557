/// Puts into words why a file that is in no pair was taken for a case's.
#pragma once

#include <string>

#include "judging/case_text.hpp"
#include "judging/lone_file.hpp"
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

}  // namespace lilypad::app
