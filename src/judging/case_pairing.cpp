#include "judging/case_pairing.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "judging/case_names.hpp"
#include "judging/compare.hpp"
#include "system/paths.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

/// Returns nothing if the file cannot be read. If it is a case's file, that case fails later, with the cause.
std::string first_bytes_of(const fs::path& file) try {
  return is_regular_file(name_of(file)) ? read_file(name_of(file), 0) : "";
} catch (const std::runtime_error&) {
  return "";
}

/// Every clean input and every answer does, and no source file does.
bool starts_with_value(const fs::path& file) {
  const std::string bytes = first_bytes_of(file);
  const std::string text = read_answer(text_source(bytes));
  return all_digits(text.substr(std::min(text.find_first_not_of(" \n-+($"), text.size()), 1));
}

bool could_be_case_file(const fs::path& file) {
  const std::string name = name_of(file);
  return !is_missing(name) && !is_folder(name) && !is_readme_or_backup(file) && !is_program_file(file);
}

std::optional<CaseRole> last_clear_role(const fs::path& name, NameOf kind) {
  std::optional<CaseRole> role;
  for (const CaseWord& word : parse_case_name(name_of(name), kind).words) {
    if (word.is_clear) role = word.role;
  }
  return role;
}

}  // namespace

bool is_program_file(const fs::path& file) {
  const std::string bytes = first_bytes_of(file);
  // These are ELF, Windows, Mach-O, a universal binary or a Java class, an archive, and a script.
  const std::array marks{"\177ELF", "MZ", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "!<arch>", "#!"};
  return std::any_of(marks.begin(), marks.end(), [&](const char* mark) { return starts_with(bytes, mark); });
}

const std::optional<CasePaths>& CasePairing::case_of(const fs::path& file) {
  if (cases_.count(file) == 0) pair_up(files_with_key_of(file));
  return cases_[file];
}

std::optional<CaseRole> CasePairing::role_without_partner(const fs::path& file) const {
  if (!could_be_case_file(file)) return std::nullopt;
  // A broken link that has no ending may have led to a whole folder of cases.
  if (!file.has_extension() && !is_regular_file(name_of(file))) return CaseRole::input;
  std::optional<CaseRole> role = last_clear_role(file.filename(), NameOf::file);
  for (fs::path folder = file.parent_path();
       !role && folder.has_relative_path() && folders_of_whole_cases_.count(folder) == 0;
       folder = folder.parent_path())
    role = last_clear_role(folder.filename(), NameOf::folder);
  if (role && has_usual_case_name(file)) return role;
  // Any other name leaves a doubt, which the file's text settles.
  const bool is_named_like_another_case =
      unusual_name_parts_.count(file.stem()) != 0 || unusual_name_parts_.count(file.extension()) != 0;
  if (role && is_named_like_another_case && starts_with_value(file)) return role;
  const std::optional<CaseRole> doubtful = doubtful_role(file);
  const bool is_numbered = all_digits(ending_of(file)) || all_digits(name_of(file.stem()));
  return doubtful && ((is_numbered && has_usual_case_name(file)) || starts_with_value(file)) ? doubtful
                                                                                             : std::nullopt;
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
                             [](const fs::path& other) { return !could_be_case_file(other); }),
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
  const auto holds_data = [](const fs::path& file) {
    return has_usual_case_name(file) || starts_with_value(file);
  };
  for (const auto& [input, answers] : answers_of) {
    const CasePaths paths{input, answers.front()};
    if (chosen_answers.count(input) != 0 || !(holds_data(input) || holds_data(paths.answer))) continue;
    cases_[input] = paths;
    for (const fs::path& answer : answers) {
      if (!cases_[answer]) cases_[answer] = paths;
    }
    remember_layout(paths);
  }
}

void CasePairing::remember_layout(const CasePaths& paths) {
  for (const fs::path& file : {paths.input, paths.answer}) {
    if (!has_usual_case_name(file)) unusual_name_parts_.insert({file.stem(), file.extension()});
  }
  fs::path folder;
  for (auto one = paths.input.begin(), other = paths.answer.begin(); *one == *other; ++one, ++other)
    folders_of_whole_cases_.insert(folder /= *one);
}

}  // namespace lilypad::app
