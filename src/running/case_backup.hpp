/// Protects the files of `test`'s cases from the program under test, which runs in the current folder.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "files/folders.hpp"
#include "judging/case_folder.hpp"

namespace lilypad::app {

class CaseBackup {
 public:
  /// Copies the cases' files into a scratch folder.
  explicit CaseBackup(const std::vector<CaseFiles>& cases);
  CaseBackup(const CaseBackup&) = delete;
  CaseBackup& operator=(const CaseBackup&) = delete;

  /// Restores every case, since a run may change another case's files, or be interrupted.
  ~CaseBackup();

  /// Puts back either file of the case that has changed, and says so on standard error.
  void restore(const CaseFiles& files) const;

 private:
  void restore_file(const std::string& file) const;

  ScratchFolder scratch_;
  std::map<std::string, std::string> copies_;  // The keys are the originals.
};

}  // namespace lilypad::app
