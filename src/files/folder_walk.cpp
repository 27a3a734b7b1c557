#include "files/folder_walk.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/streams.hpp"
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

struct FolderToList {
  std::string below_root;              // This is empty, or ends with a slash.
  std::vector<fs::path> real_parents;  // The walk came through these folders.
};

}  // namespace

std::vector<fs::path> files_below(const std::string& folder) try {
  std::map<std::string, fs::path> sorted;
  std::map<fs::path, int> paths_to;
  for (std::vector<FolderToList> waiting(1); !waiting.empty();) {
    auto [below_root, inside] = std::move(waiting.back());
    waiting.pop_back();
    const fs::path path = below_root.empty() ? path_of(folder) : path_of(folder) / path_of(below_root);
    const fs::directory_iterator entries(path);
    const fs::path real = fs::canonical(path);
    if (std::find(inside.begin(), inside.end(), real) != inside.end()) continue;
    if (++paths_to[real] > max_paths_to_a_folder) {
      throw std::runtime_error(printable(folder) + ": its links lead to " + printable(name_of(real)) +
                               " by more paths than the limit of " + std::to_string(max_paths_to_a_folder));
    }
    inside.push_back(real);
    for (const fs::directory_entry& entry : entries) {
      const std::string name = below_root + name_of(entry.path().filename());
      std::error_code broken_link;
      if (name[below_root.size()] == '.' || entry.is_other(broken_link)) continue;
      if (entry.is_directory(broken_link)) {
        waiting.push_back({name + '/', inside});
      } else {
        sorted.emplace(sort_key(name), path_of(name).make_preferred());
      }
    }
  }
  std::vector<fs::path> files;
  files.reserve(sorted.size());
  for (auto& [key, file] : sorted) files.push_back(std::move(file));
  return files;
} catch (const fs::filesystem_error& error) {
  throw std::runtime_error(printable(name_of(error.path1())) + ": cannot list: " + error_text(error.code()));
}

std::set<std::string> names_in(const std::string& folder) {
  std::set<std::string> names;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(path_of(folder), ignored))
    names.insert(name_of(entry.path().filename()));
  return names;
}

fs::path absolute_with_links(const fs::path& folder) {
  const fs::path given = folder.empty() ? "." : folder;
  // Only the shell's PWD tells which links led to the current folder, and it may be out of date.
  for (const fs::path& whole : {path_of(environment_variable("PWD")) / given, fs::absolute(given)}) {
    fs::path plain = (whole / "").lexically_normal().parent_path();
    std::error_code ignored;
    if (plain.is_absolute() && fs::equivalent(plain, given, ignored)) return plain;
  }
  return fs::canonical(given);
}

}  // namespace lilypad::app
