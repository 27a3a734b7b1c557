/// Finds the cases that the PATHs of `test` stand for. Names make pairs, and any other file is known by its
/// text.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judging/case_text.hpp"
#include "model/problem.hpp"

namespace lilypad::app {

/// This is why a file that is in no pair, and is no valid input, is taken for a case's file all the same.
struct SignsOfCase {
  TextStart start;
  std::string_view word;  // Its path has this word of an input or an answer. A broken link needs none.
};

/// If a file has no partner, the other name is empty.
struct CaseFiles {
  std::string input;
  std::string answer;
  /// This is the absolute path of the case's folder, which may name its problem.
  std::filesystem::path folder;
  std::optional<SignsOfCase> signs = {};
};

struct FoundCases {
  std::vector<CaseFiles> cases;
  std::vector<std::string> empty_folders;  // These PATHs have no case.
};

using ProblemOfFolder = std::function<const Problem&(const std::filesystem::path&)>;

/// Each path is a folder or a file. A folder's cases are sorted by path, with 2 before 10. No case is listed
/// twice.
FoundCases find_cases(const std::vector<std::string>& paths, const ProblemOfFolder& problem_of_folder);

}  // namespace lilypad::app
