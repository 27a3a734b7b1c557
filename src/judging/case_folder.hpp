/// Finds the cases that the PATHs of `test` stand for, and the files that stay in doubt.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judging/lone_file.hpp"
#include "model/problem.hpp"

namespace lilypad::app {

/// This is a pair, or else one lone file.
struct CaseFiles {
  std::optional<std::string> input;
  std::optional<std::string> answer;
  /// This is the absolute path of the case's folder, which may name its problem.
  std::filesystem::path folder;
  std::optional<LoneFile> lone = {};

  const std::string& name() const { return input ? *input : answer.value(); }
};

struct FoundCases {
  std::vector<CaseFiles> cases;
  std::vector<ListedFile> doubtful_files;
  std::vector<std::string> empty_folders;  // These PATHs have no case.
};

using ProblemOfFolder = std::function<const Problem&(const std::filesystem::path&)>;

/// Each path is a folder or a file. A folder's cases are sorted by path, with 2 before 10. No file is listed
/// twice.
FoundCases find_cases(const std::vector<std::string>& paths, const ProblemOfFolder& problem_of_folder,
                      UnderTest under_test);

}  // namespace lilypad::app
