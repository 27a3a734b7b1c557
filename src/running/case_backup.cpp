#include "running/case_backup.hpp"

#include <exception>
#include <stdexcept>
#include <string>
#include <vector>

#include "files/files.hpp"
#include "files/whole_files.hpp"
#include "judging/case_folder.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

CaseBackup::CaseBackup(const std::vector<CaseFiles>& cases) {
  for (const CaseFiles& files : cases) {
    for (const std::string& file : {files.input, files.answer}) {
      std::string text;
      try {
        text = read_file(file);
      } catch (const std::runtime_error&) {
        continue;  // A file that cannot be read fails its case later.
      }
      write_file(copies_.emplace(file, scratch_.file(std::to_string(copies_.size()))).first->second, text);
    }
  }
}

CaseBackup::~CaseBackup() {
  for (const auto& [file, copy] : copies_) restore_file(file);
}

void CaseBackup::restore(const CaseFiles& files) const {
  for (const std::string& file : {files.input, files.answer}) {
    if (copies_.count(file) != 0) restore_file(file);
  }
}

void CaseBackup::restore_file(const std::string& file) const {
  const std::string start = "lilypad: " + printable(file) + ": note: the program changed this file, ";
  try {
    const std::string original = read_file(copies_.at(file));
    if (is_regular_file(file) && read_file(file, original.size()) == original) return;
    write_whole_files({{file, original}});
    report(start + "so it was put back");
  } catch (const std::exception& error) {
    report(start + "and it could not be put back: " + error.what());
  }
}

}  // namespace lilypad::app
