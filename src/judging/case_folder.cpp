#include "judging/case_folder.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "files/files.hpp"
#include "files/folder_walk.hpp"
#include "judging/case_names.hpp"
#include "judging/case_pairing.hpp"
#include "judging/case_text.hpp"
#include "judging/lone_file.hpp"
#include "system/paths.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

/// Returns nothing for a folder that is given as "." or the like.
fs::path last_name_of(const fs::path& folder) {
  return (folder / "").lexically_normal().parent_path().filename();
}

bool stands_for_folder(const std::string& path) { return is_folder(path) || is_missing(path); }

std::vector<ListedFile> files_of(const std::string& path) {
  const fs::path given = path_of(path);
  if (!stands_for_folder(path)) {
    const fs::path folder = given.parent_path();
    // Opened by its bare name, a file that is called - would be standard input.
    return {{path == "-" ? "." / given : given, absolute_with_links(folder) / given.filename(),
             last_name_of(folder) / given.filename(), true}};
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
  const fs::path path = nearby.shown.parent_path() / step;
  if (!step.has_parent_path()) return name_of(path);
  const std::string plain = name_of(path.lexically_normal());
  return is_same_file(plain, name_of(file)) ? plain : name_of(file);
}

class CaseList {
 public:
  /// Finds the pairs and the sure inputs first, since the other files are told by their likeness to those.
  CaseList(const std::vector<std::vector<ListedFile>>& files_by_path,
           const ProblemOfFolder& problem_of_folder, UnderTest under_test)
      : under_test_(under_test) {
    for (const std::vector<ListedFile>& files : files_by_path) {
      for (const ListedFile& file : files) {
        if (listed_.insert(file.absolute).second) add_if_known(file, problem_of_folder);
      }
    }
  }

  /// Adds the file's case, unless that is there already. Returns false if the file belongs to no case.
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
    if (is_hidden_or_backup(file.absolute)) return false;
    const LoneFile lone = classify_lone_file(file, known_, under_test_);
    if (lone.kind == LoneFile::Kind::doubtful) doubtful_.push_back(file);
    if (lone.kind == LoneFile::Kind::doubtful || lone.kind == LoneFile::Kind::no_case) return false;
    CaseFiles files{{}, {}, file.absolute.parent_path(), lone};
    (lone.kind == LoneFile::Kind::input ? files.input : files.answer) = name_of(file.shown);
    if (added_.insert(file.absolute).second) cases_.push_back(files);
    return true;
  }

  const std::vector<CaseFiles>& cases() const { return cases_; }

  /// A file may be listed twice, and be in doubt in its folder but a case as a PATH. It is then a case.
  std::vector<ListedFile> doubtful_files() const {
    std::set<fs::path> seen = added_;
    std::vector<ListedFile> files;
    for (const ListedFile& file : doubtful_) {
      if (seen.insert(file.absolute).second) files.push_back(file);
    }
    return files;
  }

 private:
  void add_if_known(const ListedFile& file, const ProblemOfFolder& problem_of_folder) {
    const fs::path& path = file.absolute;
    if (const std::optional<CasePaths>& paths = pairing_.case_of(path)) {
      if (known_.has_input(paths->input)) return;
      known_.add_input(paths->input, name_like(file, paths->input));
      known_.add_answer(paths->answer, name_like(file, paths->answer));
    } else if (!is_hidden_or_backup(path) && starts_with_number(path) &&
               is_input_of(problem_of_folder(path.parent_path()), path)) {
      known_.add_input(path, name_of(file.shown));
    }
  }

  UnderTest under_test_;
  CasePairing pairing_;
  KnownCaseFiles known_;
  std::set<fs::path> listed_;
  std::set<fs::path> added_;
  std::vector<CaseFiles> cases_;
  std::vector<ListedFile> doubtful_;
};

}  // namespace

FoundCases find_cases(const std::vector<std::string>& paths, const ProblemOfFolder& problem_of_folder,
                      UnderTest under_test) {
  std::vector<std::vector<ListedFile>> files_by_path(paths.size());
  std::transform(paths.begin(), paths.end(), files_by_path.begin(), files_of);
  CaseList list(files_by_path, problem_of_folder, under_test);
  std::vector<std::string> empty_folders;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    bool has_case = false;
    for (const ListedFile& file : files_by_path[index]) has_case |= list.add(file);
    if (!has_case && stands_for_folder(paths[index])) empty_folders.push_back(paths[index]);
  }
  return {list.cases(), list.doubtful_files(), empty_folders};
}

}  // namespace lilypad::app
