#include "judging/case_folder.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "files/files.hpp"
#include "judging/case_names.hpp"
#include "judging/folder_index.hpp"
#include "system/paths.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

/// Pads every number to one width, so that text order is number order.
std::string sort_key(const std::string& path) {
  constexpr std::size_t width = 40;
  std::string key;
  for (std::size_t index = 0; index < path.size();) {
    const std::size_t digits = std::min(path.find_first_not_of("0123456789", index), path.size()) - index;
    if (0 < digits && digits < width) key.append(width - digits, '0');
    key.append(path, index, std::max<std::size_t>(digits, 1));
    index += std::max<std::size_t>(digits, 1);
  }
  return key + '\0' + path;
}

/// Returns the files that could be an input's answer, with the best first. For a.in, a.out beats A.out.
std::vector<std::string> answers_for(FolderIndex& index, const fs::path& root, const std::string& input) {
  std::vector<std::string> answers;
  for (const std::string& path : possible_answers(input)) {
    std::vector<std::string> spellings = index.files_named(root, path);
    std::sort(spellings.begin(), spellings.end(), [&](const std::string& one, const std::string& other) {
      const std::size_t shared_by_one = first_difference(input, one);
      const std::size_t shared_by_other = first_difference(input, other);
      return shared_by_one != shared_by_other ? shared_by_one > shared_by_other : one < other;
    });
    answers.insert(answers.end(), spellings.begin(), spellings.end());
  }
  return answers;
}

std::string path_below(const fs::path& root, const std::string& file) {
  return name_of(root / path_of(file).make_preferred());
}

/// Returns the names of the folders in a relative path, from the innermost outwards.
std::vector<std::string> folders_in(const fs::path& path) {
  std::vector<std::string> names;
  for (const fs::path& part : path.parent_path()) names.insert(names.begin(), name_of(part));
  return names;
}

/// Pairs the files first, and then decides about those that are left over.
void add_folder(const std::string& folder, FolderIndex& index, FoundCases& found) {
  const fs::path root = path_of(folder);
  std::map<std::string, std::string> files;
  for (const std::string& file : index.files_below(root)) files.emplace(sort_key(file), file);
  std::set<std::string> answers;
  std::set<std::string> spare_answers;  // An example is 1.out beside 1.ans.
  for (const auto& [key, file] : files) {
    const std::vector<std::string> choices = answers_for(index, root, file);
    if (!choices.empty()) answers.insert(choices.front());
    spare_answers.insert(choices.begin(), choices.end());
  }
  const std::string root_name = name_of(fs::canonical(root).filename());
  const std::size_t cases_before = found.cases.size();
  for (const auto& [key, file] : files) {
    if (answers.count(file) != 0) continue;
    const std::vector<std::string> choices = answers_for(index, root, file);
    const std::string input = path_below(root, file);
    const bool has_digit = file.find_first_of("0123456789") != std::string::npos;
    if (has_standard_input_name(file) || (has_digit && !choices.empty())) {
      found.cases.push_back(
          {input, choices.empty() ? "" : path_below(root, choices.front()), folders_in(path_of(file))});
      found.cases.back().folder_names.push_back(root_name);
    } else if (!choices.empty()) {
      found.notes.push_back(printable(input) +
                            ": note: skipped, as its name has no digit; to run it, give it as a PATH");
    } else if (has_digit && looks_like_input(file) && !possible_answers(file).empty() &&
               spare_answers.count(file) == 0) {
      found.notes.push_back(printable(input) + ": note: skipped, as it has no answer file");
    } else if (!is_regular_file(input)) {
      found.notes.push_back(printable(input) + ": note: skipped, as it is a link that leads nowhere");
    }
  }
  if (found.cases.size() == cases_before) found.empty_folders.push_back(folder);
}

/// Looks beside the input, and then from the folders above it, as the answer to in/1.txt is out/1.txt.
std::string answer_of_single_file(const fs::path& input, FolderIndex& index) {
  constexpr int most_levels = 3;
  fs::path root = input.has_parent_path() ? input.parent_path() : ".";
  std::string file = name_of(input.filename());
  for (int level = 0; level < most_levels; ++level) {
    if (level == 0 || looks_like_input(file.substr(0, file.find('/') + 1))) {
      const std::vector<std::string> choices = answers_for(index, root, file);
      if (!choices.empty()) return path_below(root, choices.front());
    }
    file.insert(0, name_of(fs::canonical(root).filename()) + '/');
    root /= "..";
  }
  return "";
}

void add_single_file(const std::string& input, FolderIndex& index, FoundCases& found) {
  const fs::path path = path_of(input);
  std::vector<std::string> folders = folders_in(path);
  folders.insert(folders.begin(), name_of(fs::canonical(fs::absolute(path).parent_path()).filename()));
  found.cases.push_back({input, answer_of_single_file(path, index), folders});
}

/// Returns one name for all the ways to write a file's path. Two links to one file stay different.
fs::path identity_of(const std::string& file) {
  return fs::canonical(fs::absolute(path_of(file)).parent_path()) / path_of(file).filename();
}

}  // namespace

std::vector<std::string> folder_names_above(const std::string& file) {
  return folders_in(path_of(absolute_name(file)).lexically_normal());
}

FoundCases find_cases(const std::vector<std::string>& paths, FolderIndex& index) {
  FoundCases found;
  for (const std::string& path : paths) {
    if (is_regular_file(path)) {
      add_single_file(path, index, found);
    } else {
      add_folder(path, index, found);
    }
  }
  // PATHs may overlap, and a pattern such as cases/* also names the answers.
  std::set<fs::path> taken;
  for (const CaseFiles& files : found.cases) {
    if (!files.answer.empty()) taken.insert(identity_of(files.answer));
  }
  std::vector<CaseFiles> distinct;
  for (const CaseFiles& files : found.cases) {
    if (taken.insert(identity_of(files.input)).second) distinct.push_back(files);
  }
  found.cases = distinct;
  return found;
}

}  // namespace lilypad::app
