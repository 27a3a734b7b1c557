/// Finds the cases that the PATHs of `test` stand for.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace lilypad::app {

/// If a file has no partner, the other name is empty.
struct CaseFiles {
  std::string input;
  std::string answer;
  /// This is the absolute path of the case's folder, which may name its problem.
  std::filesystem::path folder;
};

struct FoundCases {
  std::vector<CaseFiles> cases;
  std::vector<std::string> empty_folders;  // These PATHs have no case.
};

/// Each path is a folder or a case's file. A folder's cases are sorted by path, with 2 before 10. No case is
/// listed twice.
FoundCases find_cases(const std::vector<std::string>& paths);

/// Returns those of the paths that list a whole folder, as the shell's cases/* does. Nobody chose them one by
/// one, so they need not all be cases.
std::set<std::string> paths_from_patterns(const std::vector<std::string>& paths);

}  // namespace lilypad::app
