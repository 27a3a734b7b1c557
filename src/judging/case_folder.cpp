#include "judging/case_folder.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <deque>
#include <filesystem>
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
  Paths paths;                  // The likeliest comes first.
  bool has_whole_word = false;  // This is false if the word only ends a longer one, as in main1.cpp.
};

PossibleAnswers possible_answers(const std::string& input) {
  const std::string path = lower_case(input);
  const std::size_t name = path.rfind('/') + 1;
  for (const char* ending : {".o", ".ans", ".out", ".answer", ".output"}) {
    if (ends_with(path, ending)) return {};
  }
  const bool is_polygons = all_digits(path.substr(name));  // Polygon pairs 01 with 01.a.
  PossibleAnswers answers{{input}, is_polygons};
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
  if (is_polygons) answers.paths.push_back(input + ".a");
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

/// Returns one name for all the ways to write a file's path. Two links to one file stay different.
fs::path identity_of(const std::string& file) {
  return fs::canonical(fs::absolute(path_of(file)).parent_path()) / path_of(file).filename();
}

class AnswerFinder {
 public:
  /// Returns the files that could be the answer of an input below `root`, with the best first.
  Paths answers_for(const fs::path& root, const std::string& input) {
    Paths answers;
    for (const std::string& wanted : possible_answers(input).paths) {
      fs::path path = root;
      for (const fs::path& part : path_of(wanted)) path /= path_of(spelling_in(path, name_of(part)));
      if (!is_missing(name_of(path)) && !is_folder(name_of(path))) answers.push_back(name_of(path));
    }
    return answers;
  }

 private:
  /// Returns the most similar of the ways in which the folder spells a name, or else the name itself.
  std::string spelling_in(const fs::path& folder, const std::string& name) {
    const auto [listing, is_new] = listings_.try_emplace(folder);
    auto& spellings = listing->second;
    if (is_new) {
      for (const std::string& found : names_in(name_of(folder / ".")))
        spellings[lower_case(found)].push_back(found);
    }
    const auto match = spellings.find(lower_case(name));
    if (match == spellings.end()) return name;
    return *std::max_element(match->second.begin(), match->second.end(),
                             [&](const auto& one, const auto& other) {
                               return first_difference(name, one) < first_difference(name, other);
                             });
  }

  std::map<fs::path, std::map<std::string, Paths>> listings_;  // Each folder is listed only once.
};

/// Pairs the files first, and then decides about those that are left over.
void add_folder(const fs::path& root, AnswerFinder& finder, FoundCases& found) {
  std::vector<std::pair<std::string, CaseFiles>> files;
  std::set<std::string> answers;
  std::set<std::string> spare_answers;  // An example is 1.out beside 1.ans.
  const std::map<std::string, std::string> all = files_below(root);
  const fs::path root_name = fs::canonical(root).filename();
  for (const auto& [key, file] : all) {
    const Paths choices = finder.answers_for(root, file);
    const fs::path below = path_of(file).make_preferred();
    files.emplace_back(file, CaseFiles{name_of(root / below), choices.empty() ? "" : choices.front(),
                                       root_name / below.parent_path()});
    answers.insert(files.back().second.answer);
    spare_answers.insert(choices.begin(), choices.end());
  }
  const std::size_t cases_before = found.cases.size();
  for (const auto& [file, candidate] : files) {
    if (answers.count(candidate.input) != 0) continue;
    const bool has_digit = file.find_first_of("0123456789") != std::string::npos;
    const std::string skipped = printable(candidate.input) + ": note: skipped, as ";
    if (has_standard_input_name(file) || (has_digit && !candidate.answer.empty())) {
      found.cases.push_back(candidate);
    } else if (!candidate.answer.empty()) {
      found.notes.push_back(skipped + "its name has no digit; to run it, give it as a PATH");
    } else if (has_digit && possible_answers(file).has_whole_word &&
               spare_answers.count(candidate.input) == 0) {
      found.notes.push_back(skipped + "it has no answer file");
    } else if (!is_regular_file(candidate.input)) {
      found.notes.push_back(skipped + "it is a link that leads nowhere");
    }
  }
  if (found.cases.size() == cases_before) found.empty_folders.push_back(name_of(root));
}

/// Looks beside the input, and then from two folders up, as the answer to in/1.txt is out/1.txt.
CaseFiles case_of(const std::string& input, AnswerFinder& finder) {
  const fs::path folder = path_of(input).parent_path();
  const fs::path whole = identity_of(input);
  const fs::path root = whole.parent_path().parent_path().parent_path();
  Paths choices = finder.answers_for(folder, name_of(whole.filename()));
  if (choices.empty())
    choices = finder.answers_for(root, replaced(name_of(whole.lexically_relative(root)), "\\", "/"));
  return {input, choices.empty() ? "" : choices.front(), folder / whole.parent_path().filename()};
}

}  // namespace

FoundCases find_cases(const std::vector<std::string>& paths) {
  AnswerFinder finder;
  FoundCases found;
  for (const std::string& path : paths) {
    if (is_regular_file(path)) {
      found.cases.push_back(case_of(path, finder));
    } else {
      add_folder(path_of(path), finder, found);
    }
  }
  // PATHs may overlap, and a pattern such as cases/* also names the answers.
  std::set<fs::path> taken;
  for (const CaseFiles& files : found.cases) {
    if (!files.answer.empty()) taken.insert(identity_of(files.answer));
  }
  for (const CaseFiles& files : std::exchange(found.cases, {})) {
    if (taken.insert(identity_of(files.input)).second) found.cases.push_back(files);
  }
  return found;
}

}  // namespace lilypad::app
