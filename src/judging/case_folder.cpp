#include "judging/case_folder.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <deque>
#include <filesystem>
#include <iterator>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "system/paths.hpp"
#include "system/streams.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;  // Their parts have '/' between them.

/// Each input's word has its answers' words, best first. Beside 1.ans, 1.out is usually some program's
/// output.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> word_pairs{
    {{"i", "o"},
     {"in", "ans out answer output"},
     {"inp", "ans out answer output"},
     {"input", "output answer ans out"},
     {"inputs", "outputs answers"}}};

struct PossibleAnswers {
  Paths paths;                  // These are in lower case, with the likeliest first.
  bool has_whole_word = false;  // This is false if the word only ends a longer one, as in main1.cpp.
};

PossibleAnswers possible_answers(const std::string& input) {
  const std::string path = lower_case(input);
  const std::size_t name = path.rfind('/') + 1;
  for (const char* ending : {".o", ".ans", ".out", ".answer", ".output"}) {
    if (ends_with(path, ending)) return {};
  }
  const bool is_polygons = all_digits(path.substr(name));  // Polygon pairs 01 with 01.a.
  PossibleAnswers answers{{path}, is_polygons};
  const auto is_letter = [&](std::size_t place) {
    return place < path.size() && 'a' <= path[place] && path[place] <= 'z';
  };
  // Swapping from the right keeps the places true, and tries a swap in the file's name first.
  for (std::size_t end = path.size(), swaps_left = 3; end > 0 && swaps_left > 0; --end) {
    for (const auto& [word, replacements] : word_pairs) {
      if (is_letter(end) || !ends_with(path.substr(0, end), word)) continue;
      const std::size_t first = end - word.size();
      const bool is_whole = !is_letter(first - 1);
      // A contest may have problems I and O, so those count only in a file's name.
      if (word == "i" && (!is_whole || first < name)) continue;
      --swaps_left;
      answers.has_whole_word |= is_whole;
      for (const std::string& before : Paths(answers.paths)) {
        for (const std::string_view other : split(replacements, ' '))
          answers.paths.push_back(std::string(before).replace(first, word.size(), other));
      }
    }
  }
  answers.paths.erase(answers.paths.begin());
  if (is_polygons) answers.paths.push_back(path + ".a");
  return answers;
}

/// Says whether the name is NAME.in, I.N or inputN.txt. Such a file is a case even if it has no answer.
bool has_standard_input_name(const std::string& path) {
  const std::string name = lower_case(path.substr(path.rfind('/') + 1));
  return ends_with(name, ".in") || (starts_with(name, "i.") && all_digits(name.substr(2))) ||
         (starts_with(name, "input") && ends_with(name, ".txt") &&
          name.find_first_not_of("0123456789_-.", 5) == name.size() - 3);
}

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

/// Returns the files below a folder by their sort keys, without hidden ones and devices. Each real folder is
/// visited once, and through a link only if no other path leads to it.
std::map<std::string, std::string> files_below(const fs::path& root) try {
  std::map<std::string, std::string> files;
  std::set<fs::path> visited;
  for (std::deque<std::string> folders{""}; !folders.empty();) {
    const std::string folder = folders.front();
    folders.pop_front();
    const fs::path path = folder.empty() ? root : root / path_of(folder);
    const std::set<fs::directory_entry> entries(fs::directory_iterator(path), {});
    if (!visited.insert(fs::canonical(path)).second) continue;
    for (const fs::directory_entry& entry : entries) {
      const std::string file = folder + name_of(entry.path().filename());
      std::error_code unknown;  // A broken link stays in, to fail as a case if it is named like one.
      if (file[folder.size()] == '.' || entry.is_other(unknown)) continue;
      if (entry.is_directory(unknown)) {
        folders.insert(entry.is_symlink() ? folders.end() : folders.begin(), file + '/');
      } else {
        files.emplace(sort_key(file), file);
      }
    }
  }
  return files;
} catch (const fs::filesystem_error& error) {
  throw std::runtime_error(printable(name_of(error.path1())) + ": cannot list: " + error_text(error.code()));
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

/// Returns one name for all the ways to write a file's path. Two links to one file stay different.
fs::path identity_of(const std::string& file) {
  return fs::canonical(fs::absolute(path_of(file)).parent_path()) / path_of(file).filename();
}

class CaseFinder {
 public:
  /// Pairs the files first, and then decides about those that are left over.
  void add_folder(const fs::path& root) {
    std::vector<std::pair<std::string, Paths>> files;
    std::set<std::string> answers;
    for (const auto& [key, file] : files_below(root)) {
      const Paths& choices = files.emplace_back(file, answers_for(root, file)).second;
      if (!choices.empty()) answers.insert(choices.front());
      spare_answers_.insert(choices.begin(), choices.end());
    }
    const fs::path root_name = fs::canonical(root).filename();
    const std::size_t cases_before = found.cases.size();
    for (const auto& [file, choices] : files) {
      const CaseFiles candidate{path_below(root, file), choices.empty() ? "" : choices.front(),
                                folders_in(root_name / path_of(file))};
      if (answers.count(candidate.input) == 0) add_or_skip(candidate, file);
    }
    if (found.cases.size() == cases_before) found.empty_folders.push_back(name_of(root));
  }

  /// Looks beside the input, and then from two folders up, as the answer to in/1.txt is out/1.txt.
  void add_file(const std::string& input) {
    const fs::path path = path_of(input);
    const fs::path whole = identity_of(input);
    const fs::path root = whole.parent_path().parent_path().parent_path();
    Paths choices = answers_for(path.parent_path(), name_of(path.filename()));
    if (choices.empty())
      choices = answers_for(root, replaced(name_of(whole.lexically_relative(root)), "\\", "/"));
    std::vector<std::string> folders = folders_in(path);
    folders.insert(folders.begin(), name_of(whole.parent_path().filename()));
    found.cases.push_back({input, choices.empty() ? "" : choices.front(), folders});
  }

  FoundCases found;

 private:
  /// `file` is the input's path below the folder that is searched.
  void add_or_skip(const CaseFiles& candidate, const std::string& file) {
    const std::string& input = candidate.input;
    const bool has_digit = file.find_first_of("0123456789") != std::string::npos;
    const auto skip = [&](const char* reason) {
      found.notes.push_back(printable(input) + ": note: skipped, as " + reason);
    };
    if (has_standard_input_name(file) || (has_digit && !candidate.answer.empty())) {
      found.cases.push_back(candidate);
    } else if (!candidate.answer.empty()) {
      skip("its name has no digit; to run it, give it as a PATH");
    } else if (has_digit && possible_answers(file).has_whole_word && spare_answers_.count(input) == 0) {
      skip("it has no answer file");
    } else if (!is_regular_file(input)) {
      skip("it is a link that leads nowhere");
    }
  }

  /// Returns the files that could be an input's answer, with the best first. For a.in, a.out beats A.out.
  Paths answers_for(const fs::path& root, const std::string& input) {
    Paths answers;
    for (const std::string& wanted : possible_answers(input).paths) {
      const std::size_t shared = input.substr(0, first_difference(lower_case(input), wanted)).rfind('/') + 1;
      Paths matches{path_below(root, input.substr(0, shared))};
      for (const std::string_view part : split(std::string_view(wanted).substr(shared), '/')) {
        for (const std::string& folder : std::exchange(matches, {})) {
          for (const std::string& name : spellings_in(folder, part))
            matches.push_back(path_below(path_of(folder), name));
        }
      }
      const auto likeness = [&](const std::string& match) {
        return first_difference(path_below(root, input), match);
      };
      std::stable_sort(matches.begin(), matches.end(),
                       [&](const auto& one, const auto& other) { return likeness(one) > likeness(other); });
      std::remove_copy_if(matches.begin(), matches.end(), std::back_inserter(answers), is_folder);
    }
    return answers;
  }

  /// Each folder is listed only once, however many names are looked up in it.
  Paths spellings_in(const std::string& folder, std::string_view lower_name) {
    const auto [listing, is_new] = listings_.try_emplace(folder);
    if (is_new) {
      for (const std::string& name : names_in(folder.empty() ? "." : folder))
        listing->second[lower_case(name)].push_back(name);
    }
    const auto match = listing->second.find(std::string(lower_name));
    return match == listing->second.end() ? Paths() : match->second;
  }

  std::set<std::string> spare_answers_;  // An example is 1.out beside 1.ans.
  std::map<std::string, std::map<std::string, Paths>> listings_;
};

}  // namespace

FoundCases find_cases(const std::vector<std::string>& paths) {
  CaseFinder finder;
  for (const std::string& path : paths) {
    if (is_regular_file(path)) {
      finder.add_file(path);
    } else {
      finder.add_folder(path_of(path));
    }
  }
  // PATHs may overlap, and a pattern such as cases/* also names the answers.
  std::set<fs::path> taken;
  for (const CaseFiles& files : finder.found.cases) {
    if (!files.answer.empty()) taken.insert(identity_of(files.answer));
  }
  for (const CaseFiles& files : std::exchange(finder.found.cases, {})) {
    if (taken.insert(identity_of(files.input)).second) finder.found.cases.push_back(files);
  }
  return finder.found;
}

}  // namespace lilypad::app
