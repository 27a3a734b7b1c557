#include "judging/case_folder.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "files/folder_walk.hpp"
#include "judging/case_names.hpp"
#include "judging/case_pairing.hpp"
#include "judging/case_text.hpp"
#include "system/paths.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

struct ListedFile {
  fs::path as_given;  // This starts as its PATH does.
  fs::path absolute;
  /// This starts with the name of the folder that was searched, or of the one that a given file is in. Words
  /// further up, as in /home/me/inputs/repository, say nothing about the file.
  fs::path from_folder;
};

/// Returns nothing for a folder that is given as "." or the like.
fs::path last_name_of(const fs::path& folder) {
  return (folder / "").lexically_normal().parent_path().filename();
}

bool stands_for_folder(const std::string& path) { return is_folder(path) || is_missing(path); }

std::vector<ListedFile> files_of(const std::string& path) {
  const fs::path given = path_of(path);
  if (!stands_for_folder(path)) {
    const fs::path folder = given.parent_path();
    return {{given, absolute_with_links(folder) / given.filename(), last_name_of(folder) / given.filename()}};
  }
  const std::vector<fs::path> below = files_below(path);
  const fs::path folder = absolute_with_links(given);
  std::vector<ListedFile> files;
  files.reserve(below.size());
  for (const fs::path& file : below)
    files.push_back({given / file, folder / file, last_name_of(given) / file});
  return files;
}

/// Writes an absolute path in the way that a nearby file's was given, unless a link makes that another file.
std::string name_like(const ListedFile& nearby, const fs::path& file) {
  const fs::path step = file.lexically_relative(nearby.absolute.parent_path());
  const fs::path path = nearby.as_given.parent_path() / step;
  if (!step.has_parent_path()) return name_of(path);
  const std::string plain = name_of(path.lexically_normal());
  return is_same_file(plain, name_of(file)) ? plain : name_of(file);
}

/// Takes a file that is in no pair. Returns nothing if it is no case's file.
std::optional<CaseFiles> case_without_partner(const ListedFile& file,
                                              const ProblemOfFolder& problem_of_folder) {
  if (is_hidden_or_backup(file.absolute) || is_pipe_or_device(name_of(file.absolute))) return std::nullopt;
  const TextStart start = start_of_text(file.absolute);
  CaseFiles files{name_of(file.as_given), "", file.absolute.parent_path()};
  if (start == TextStart::number && is_input_of(problem_of_folder(files.folder), file.absolute)) return files;
  const std::optional<CaseWord> word = last_word_of(file.from_folder);
  // A broken link that has no ending may have led to a whole folder of cases.
  const bool may_have_been_folder = !file.absolute.has_extension() && !is_regular_file(files.input);
  if (start == TextStart::other || !(word || may_have_been_folder)) return std::nullopt;
  files.signs = {start, word ? word->text : ""};
  if (word && word->role == CaseRole::answer) std::swap(files.input, files.answer);
  return files;
}

class CaseList {
 public:
  CaseList(const std::vector<std::vector<ListedFile>>& files_by_path, ProblemOfFolder problem_of_folder)
      : problem_of_folder_(std::move(problem_of_folder)) {
    for (const std::vector<ListedFile>& files : files_by_path) {
      for (const ListedFile& file : files) {
        listed_.insert(file.absolute);
        pairing_.case_of(file.absolute);
      }
    }
  }

  /// Adds the file's case, unless that is there already. Returns false if the file has nothing to do with a
  /// case.
  bool add(const ListedFile& file) {
    if (const std::optional<CasePaths>& paths = pairing_.case_of(file.absolute)) {
      // A case takes its input's place in the order, if that is listed.
      const bool is_its_turn = file.absolute == paths->input || listed_.count(paths->input) == 0;
      if (is_its_turn && added_.insert(paths->input).second) {
        cases_.push_back(
            {name_like(file, paths->input), name_like(file, paths->answer), paths->input.parent_path()});
      }
      return true;
    }
    const std::optional<CaseFiles> files = case_without_partner(file, problem_of_folder_);
    if (files && added_.insert(file.absolute).second) cases_.push_back(*files);
    return files.has_value();
  }

  const std::vector<CaseFiles>& cases() const { return cases_; }

 private:
  ProblemOfFolder problem_of_folder_;
  CasePairing pairing_;
  std::set<fs::path> listed_;
  std::set<fs::path> added_;
  std::vector<CaseFiles> cases_;
};

}  // namespace

FoundCases find_cases(const std::vector<std::string>& paths, const ProblemOfFolder& problem_of_folder) {
  std::vector<std::vector<ListedFile>> files_by_path(paths.size());
  std::transform(paths.begin(), paths.end(), files_by_path.begin(), files_of);
  CaseList list(files_by_path, problem_of_folder);
  std::vector<std::string> empty_folders;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    bool has_case = false;
    for (const ListedFile& file : files_by_path[index]) has_case |= list.add(file);
    if (!has_case && stands_for_folder(paths[index])) empty_folders.push_back(paths[index]);
  }
  return {list.cases(), empty_folders};
}

}  // namespace lilypad::app
