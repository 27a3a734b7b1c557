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

  /// Takes a file that belongs to no case, and returns its role if it is named as a case's file all the same.
  /// This rests on the cases found so far, so it must come after every call of `case_of`.
  std::optional<CaseRole> role_without_partner(const std::filesystem::path& file) const;

 private:
  std::vector<std::filesystem::path> files_with_key_of(const std::filesystem::path& file);
  std::set<std::string> names_with_key_of(const std::string& name, NameOf kind,
                                          const std::filesystem::path& folder);
  void pair_up(const std::vector<std::filesystem::path>& files);
  void remember_layout(const CasePaths& paths);

  /// This has each listed folder's names by their keys, so that no folder is listed for every file.
  std::map<std::pair<std::string, NameOf>, std::map<std::string, std::set<std::string>>> listings_;
  std::map<std::filesystem::path, std::optional<CasePaths>> cases_;
  /// A folder that holds both files of a case is not one of inputs or of answers, whatever it is called.
  std::set<std::filesystem::path> folders_of_whole_cases_;
  /// These are the stems and the endings of cases' files with names such as input1.csv and pond.in.large.
  std::set<std::filesystem::path> unusual_name_parts_;
};

/// Says whether a file starts as a compiled program, a library or a script does.
bool is_program_file(const std::filesystem::path& file);

}  // namespace lilypad::app
