/// Finds the cases in a folder, under the namings that contest archives use.
#pragma once

#include <string>
#include <vector>

namespace lilypad::app {

struct CaseFiles {
  std::string input;
  std::string answer;  // Empty if there is none.
  std::string folder_name;
};

/// Searches subfolders too, but nothing hidden. Sorted by path, with 2 before 10.
std::vector<CaseFiles> find_cases(const std::string& folder);

}  // namespace lilypad::app
