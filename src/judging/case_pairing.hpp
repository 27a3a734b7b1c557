/// Finds the case that a file belongs to, by listing the folders that could hold its partner.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judging/case_names.hpp"

namespace lilypad::app {

struct CasePaths {
  std::filesystem::path input;
  std::filesystem::path answer;
};

/// Every path that this takes or returns is absolute.
class CasePairing {
 public:
  /// Returns the case of which the file is the input, the answer, or a second answer that is not used.
  const std::optional<CasePaths>& case_of(const std::filesystem::path& file);

 private:
  std::vector<std::filesystem::path> files_with_key_of(const std::filesystem::path& file);
  std::set<std::string> names_with_key_of(const std::string& name, NameOf kind,
                                          const std::filesystem::path& folder);
  void pair_up(const std::vector<std::filesystem::path>& files);

  /// This has each listed folder's names by their keys, so that no folder is listed for every file.
  std::map<std::pair<std::string, NameOf>, std::map<std::string, std::set<std::string>>> listings_;
  std::map<std::filesystem::path, std::optional<CasePaths>> cases_;
};

}  // namespace lilypad::app
