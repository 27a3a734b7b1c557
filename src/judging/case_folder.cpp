#include "judging/case_folder.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <utility>

#include "io/ascii.hpp"
#include "io/escaping.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

/// Where an input of this lower-case name may have its answer. Empty if it is no input.
/// Beside an .ans file, an .out file is usually some program's output, so .ans comes first.
std::vector<std::string> answer_names(const fs::path& name) {
  const std::string stem = name.stem().string();
  const std::string extension = name.extension().string();
  if (extension == ".in") return {stem + ".ans", stem + ".out"};
  if (stem == "i" && !extension.empty() && all_digits(extension.substr(1))) return {'o' + extension};
  const std::string prefix = "input";
  if (extension == ".txt" && stem.rfind(prefix, 0) == 0 &&
      stem.find_first_not_of("0123456789_-.", prefix.size()) == std::string::npos) {
    return {"output" + stem.substr(prefix.size()) + extension};
  }
  return {};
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

/// Adds a folder's own cases, and lists its subfolders.
void search(const fs::path& folder, std::map<std::string, CaseFiles>& cases,
            std::vector<fs::path>& subfolders) {
  std::multimap<std::string, fs::path> files;  // By lower-case name.
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    std::error_code unknown;  // A broken link stays in, to fail as a case if it is named like one.
    if (name[0] == '.' || entry.is_other(unknown)) continue;
    if (!entry.is_directory(unknown)) {
      files.emplace(lower_case(name), entry.path());
    } else if (!entry.is_symlink()) {
      subfolders.push_back(entry.path());
    }
  }
  const std::string folder_name = fs::canonical(folder).filename().string();
  for (const auto& [name, input] : files) {
    const std::vector<std::string> candidates = answer_names(name);
    if (candidates.empty()) continue;
    CaseFiles found{input.string(), "", folder_name};
    for (auto candidate = candidates.begin(); candidate != candidates.end() && found.answer.empty();
         ++candidate) {
      // If a.out and A.out both exist, a.in gets its own.
      for (auto [file, end] = files.equal_range(*candidate); file != end; ++file) {
        if (found.answer.empty() || file->second.stem() == input.stem()) found.answer = file->second.string();
      }
    }
    cases.emplace(sort_key(found.input), found);
  }
}

}  // namespace

std::vector<CaseFiles> find_cases(const std::string& folder) {
  std::map<std::string, CaseFiles> sorted;
  for (std::vector<fs::path> folders{folder}; !folders.empty();) {
    const fs::path next = folders.back();
    folders.pop_back();
    try {
      search(next, sorted, folders);
    } catch (const fs::filesystem_error& error) {
      throw std::runtime_error(printable(next.string()) + ": cannot list: " + error.code().message());
    }
  }
  std::vector<CaseFiles> cases;
  cases.reserve(sorted.size());
  for (auto& entry : sorted) cases.push_back(std::move(entry.second));
  return cases;
}

}  // namespace lilypad::app
