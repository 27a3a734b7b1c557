#include "judging/case_snapshot.hpp"

#include <cstddef>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "judging/case_folder.hpp"
#include "judging/compare.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/units.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

CaseSnapshot::CaseSnapshot(const std::vector<CaseFiles>& cases) {
  for (const CaseFiles& files : cases) {
    files_[files.input].hash = read(files.input, max_input_file_mebibytes).hash;
    if (!files.answer.empty())
      files_[files.answer] = answers_[files.answer] = read(files.answer, max_output_mebibytes);
  }
}

CaseSnapshot::~CaseSnapshot() {
  for (const auto& [path, file] : files_) read_and_report(path);
}

std::string CaseSnapshot::answer(const CaseFiles& files) const {
  if (files.answer.empty()) throw std::runtime_error("no answer file");
  const File& file = answers_.at(files.answer);
  if (!file.text) throw std::runtime_error(file.error);
  return read_answer(text_source(*file.text));
}

const std::string& CaseSnapshot::begin_turn(const CaseFiles& files) {
  File now = read_and_report(files.input);
  if (!now.text) throw std::runtime_error(is_missing(files.input) ? "the input file is gone" : now.error);
  return *(files_.at(files.input).text = std::move(now.text));
}

void CaseSnapshot::end_turn(const CaseFiles& files) {
  read_and_report(files.input);
  files_.at(files.input).text.reset();
  if (!files.answer.empty()) read_and_report(files.answer);
}

CaseSnapshot::File CaseSnapshot::read(const std::string& path, std::size_t max_mebibytes) {
  File file;
  file.max_mebibytes = max_mebibytes;
  try {
    // A pipe or a device that has taken the file's name might never end.
    if (std::filesystem::is_other(path_of(path))) throw std::runtime_error(printable(path) + ": not a file");
    if (size_of_file(path) > max_mebibytes * mebibyte) {
      throw std::runtime_error(printable(path) + ": the file is past the limit of " +
                               std::to_string(max_mebibytes) + " MiB");
    }
    file.hash = std::hash<std::string>()(file.text.emplace(read_file(path)));
  } catch (const std::runtime_error& error) {
    file.error = error.what();
  }
  return file;
}

CaseSnapshot::File CaseSnapshot::read_and_report(const std::string& path) {
  File& before = files_.at(path);
  File now = read(path, before.max_mebibytes);
  if (now.hash == before.hash) return now;
  if (before.text || !before.has_changed) {
    report("lilypad: " + printable(path) + ": note: this file " +
           (is_missing(path) ? "was removed" : "changed") + " during the run" +
           (before.text ? save_earlier_text(path, *before.text) : ""));
  }
  before.hash = now.hash;
  before.text.reset();
  before.has_changed = true;
  return now;
}

/// Returns the rest of the note.
std::string CaseSnapshot::save_earlier_text(const std::string& path, const std::string& text) try {
  if (copies_folder_.empty()) copies_folder_ = make_temporary_folder();
  const std::string copy = name_of(path_of(copies_folder_) / ("earlier-" + std::to_string(++copies_)));
  write_file(copy, text);
  const std::filesystem::path original = std::filesystem::weakly_canonical(path_of(absolute_name(path)));
  const std::string folder = name_of(original.parent_path());
  return "; its earlier text is kept, and this puts it back:\n  " +
         (is_missing(folder) ? shell_line(make_folder_command(folder)) + " && " : "") +
         shell_line(copy_command(copy, name_of(original)));
} catch (const std::runtime_error& error) {
  return std::string(", and its earlier text could not be kept: ") + error.what();
}

}  // namespace lilypad::app
