#include "judging/case_pairing.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "files/folder_walk.hpp"
#include "judging/case_names.hpp"
#include "judging/case_text.hpp"
#include "system/paths.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

bool could_be_in_pair(const fs::path& file) {
  const std::string name = name_of(file);
  return !is_missing(name) && !is_folder(name) && !is_hidden_or_backup(file) && !is_readme(file) &&
         !is_program_file(file);
}

}  // namespace

const std::optional<CasePaths>& CasePairing::case_of(const fs::path& file) {
  if (cases_.count(file) == 0) pair_up(files_with_key_of(file));
  return cases_[file];
}

std::vector<fs::path> CasePairing::files_with_key_of(const fs::path& file) {
  std::vector<fs::path> found{file.root_path()};
  const auto go_down = [&](const fs::path& part, NameOf kind) {
    for (const fs::path& folder : std::exchange(found, {})) {
      for (const std::string& name : names_with_key_of(name_of(part), kind, folder))
        found.push_back(folder / path_of(name));
    }
  };
  for (const fs::path& part : file.parent_path().relative_path()) go_down(part, NameOf::folder);
  go_down(file.filename(), NameOf::file);
  found.erase(std::remove_if(found.begin(), found.end(),
                             [](const fs::path& other) { return !could_be_in_pair(other); }),
              found.end());
  return found;
}

/// The name itself is always among them, since a folder may let one through that it does not let one list.
std::set<std::string> CasePairing::names_with_key_of(const std::string& name, NameOf kind,
                                                     const fs::path& folder) {
  const auto [listing, is_new] = listings_.try_emplace({name_of(folder), kind});
  auto& names_by_key = listing->second;
  if (is_new) {
    for (const std::string& other : names_in(name_of(folder)))
      names_by_key[parse_case_name(other, kind).key].insert(other);
  }
  std::set<std::string> names = names_by_key[parse_case_name(name, kind).key];
  names.insert(name);
  return names;
}

void CasePairing::pair_up(const std::vector<fs::path>& files) {
  std::map<fs::path, std::vector<fs::path>> answers_of;
  std::set<fs::path> chosen_answers;
  for (const fs::path& file : files) {
    cases_.try_emplace(file);
    const std::vector<fs::path> answers = answers_among(files, file);
    if (answers.empty()) continue;
    answers_of[file] = answers;
    chosen_answers.insert(answers.front());
  }
  // Sources may pair too, as read_input.py and read_output.py do.
  const auto looks_like_case = [](const fs::path& file) {
    return has_usual_ending(file) || starts_with_number(file);
  };
  for (const auto& [input, answers] : answers_of) {
    const CasePaths paths{input, answers.front()};
    if (chosen_answers.count(input) != 0 || !(looks_like_case(input) || looks_like_case(paths.answer)))
      continue;
    cases_[input] = paths;
    for (const fs::path& answer : answers) {
      if (!cases_[answer]) cases_[answer] = paths;
    }
  }
}

}  // namespace lilypad::app
