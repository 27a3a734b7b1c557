/// Finds the cases that the PATHs of `test` stand for.
#pragma once

#include <string>
#include <vector>

#include "judging/folder_index.hpp"

namespace lilypad::app {

struct CaseFiles {
  std::string input;
  std::string answer;                     // This is empty if the input has no answer file.
  std::vector<std::string> folder_names;  // These run from the input's own folder outwards.
};

struct FoundCases {
  std::vector<CaseFiles> cases;
  std::vector<std::string> notes;          // Each says why a file that may be a case was left out.
  std::vector<std::string> empty_folders;  // These PATHs have no case.
};

/// Each path is a folder or one case's input file. Subfolders are searched too, unless they are hidden,
/// and a folder's cases are sorted by path, with 2 before 10. No case is listed twice.
FoundCases find_cases(const std::vector<std::string>& paths, FolderIndex& index);

/// Returns the names of all the folders that a file is in, from its own folder up to the root.
std::vector<std::string> folder_names_above(const std::string& file);

}  // namespace lilypad::app
