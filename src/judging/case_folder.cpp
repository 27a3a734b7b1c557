#include "judging/case_folder.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "files/files.hpp"
#include "files/folder_walk.hpp"
#include "files/folders.hpp"
#include "judging/case_names.hpp"
#include "judging/case_pairing.hpp"
#include "system/paths.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

struct ListedFile {
  fs::path as_given;  // This starts as its PATH does.
  fs::path absolute;
};

bool stands_for_folder(const std::string& path) { return is_folder(path) || is_missing(path); }

std::vector<ListedFile> files_of(const std::string& path) {
  const fs::path given = path_of(path);
  if (!stands_for_folder(path)) return {{given, absolute_with_links(given.parent_path()) / given.filename()}};
  const std::vector<fs::path> below = files_below(path);
  const fs::path folder = absolute_with_links(given);
  std::vector<ListedFile> files;
  files.reserve(below.size());
  for (const fs::path& file : below) files.push_back({given / file, folder / file});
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

class CaseList {
 public:
  explicit CaseList(const std::vector<std::vector<ListedFile>>& files_by_path) {
    for (const std::vector<ListedFile>& files : files_by_path) {
      for (const ListedFile& file : files) {
        listed_.insert(file.absolute);
        pairing_.case_of(file.absolute);
      }
    }
  }

  /// Adds the file's case, unless that is there already. Returns false if the file has nothing to do with a
  /// case. One that was chosen by name is taken for a case's file in any event.
  bool add(const ListedFile& file, bool was_chosen) {
    if (const std::optional<CasePaths>& paths = pairing_.case_of(file.absolute)) {
      // A case takes its input's place in the order, if that is listed.
      const bool is_its_turn = file.absolute == paths->input || listed_.count(paths->input) == 0;
      if (is_its_turn && added_.insert(paths->input).second) {
        cases_.push_back(
            {name_like(file, paths->input), name_like(file, paths->answer), paths->input.parent_path()});
      }
      return true;
    }
    const std::optional<CaseRole> role = pairing_.role_without_partner(file.absolute);
    if (!role && !was_chosen) return false;
    CaseFiles lone{"", "", file.absolute.parent_path()};
    (role == CaseRole::answer ? lone.answer : lone.input) = name_of(file.as_given);
    if (added_.insert(file.absolute).second) cases_.push_back(lone);
    return true;
  }

  const std::vector<CaseFiles>& cases() const { return cases_; }

 private:
  CasePairing pairing_;
  std::set<fs::path> listed_;
  std::set<fs::path> added_;
  std::vector<CaseFiles> cases_;
};

}  // namespace

FoundCases find_cases(const std::vector<std::string>& paths) {
  std::vector<std::vector<ListedFile>> files_by_path(paths.size());
  std::transform(paths.begin(), paths.end(), files_by_path.begin(), files_of);
  const std::set<std::string> from_patterns = paths_from_patterns(paths);
  CaseList list(files_by_path);
  std::vector<std::string> empty_folders;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    const bool is_file = !stands_for_folder(paths[index]);
    bool has_case = false;
    for (const ListedFile& file : files_by_path[index])
      has_case |= list.add(file, is_file && from_patterns.count(paths[index]) == 0);
    if (!is_file && !has_case) empty_folders.push_back(paths[index]);
  }
  return {list.cases(), empty_folders};
}

std::set<std::string> paths_from_patterns(const std::vector<std::string>& paths) {
  std::map<fs::path, std::set<std::string>> paths_by_folder;
  for (const std::string& path : paths) paths_by_folder[path_of(path).parent_path()].insert(path);
  std::set<std::string> from_patterns;
  for (const auto& [folder, given] : paths_by_folder) {
    std::set<std::string> unlisted = names_in(name_of(folder / "."));
    for (const std::string& path : given) unlisted.erase(name_of(path_of(path).filename()));
    const auto is_hidden = [](const std::string& name) { return name[0] == '.'; };
    // "test cases mine.cpp" lacks its --, even if the current folder holds nothing else.
    const bool may_be_typed =
        given.size() <= 2 ||
        ((folder.empty() || folder == ".") && std::count_if(given.begin(), given.end(), is_regular_file) < 2);
    if (std::all_of(unlisted.begin(), unlisted.end(), is_hidden) && !may_be_typed)
      from_patterns.insert(given.begin(), given.end());
  }
  return from_patterns;
}

}  // namespace lilypad::app
