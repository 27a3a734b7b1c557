/// Finds the cases in a folder.
#pragma once

#include <string>
#include <vector>

namespace lilypad::app {

struct CaseFiles {
  std::string input;
  std::string answer;                     // Empty if there is none.
  std::vector<std::string> folder_names;  // From the input's own, up to the one that was searched.
};

struct CaseFolder {
  std::vector<CaseFiles> cases;
  std::vector<std::string> unpaired;  // Named like inputs, but perhaps just scratch files.
};

/// Searches subfolders too, but nothing hidden. Sorted by path, with 2 before 10.
CaseFolder find_cases(const std::string& folder);

}  // namespace lilypad::app
