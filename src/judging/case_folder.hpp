/// Finds the cases that the PATHs of `test` stand for. An answer's path is its input's, with a word swapped.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lilypad::app {

struct CaseFiles {
  std::string input;
  std::string answer;             // This is empty if the input has no answer file.
  std::filesystem::path folders;  // These lead from the PATH to the input, and may name its problem.
};

struct FoundCases {
  std::vector<CaseFiles> cases;
  std::vector<std::string> notes;          // Each says why a file that may be a case was left out.
  std::vector<std::string> empty_folders;  // These PATHs have no case.
};

/// Each path is a folder or one case's input file. Subfolders are searched too, unless they are hidden,
/// and a folder's cases are sorted by path, with 2 before 10. No case is listed twice.
FoundCases find_cases(const std::vector<std::string>& paths);

}  // namespace lilypad::app
