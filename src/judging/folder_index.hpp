/// Looks files up in any letter case. Each folder is listed only once, however many look-ups there are.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "system/paths.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

/// It leaves out hidden files and devices, and follows links. The paths that it takes and returns are
/// relative to `root`, with '/' between their parts. It throws if a folder cannot be listed.
class FolderIndex {
 public:
  /// Returns the files in and below a folder, in no particular order. Each real folder is visited once, and
  /// through a link only if no other path leads to it.
  std::vector<std::string> files_below(const std::filesystem::path& root) {
    std::vector<std::string> files;
    std::set<std::filesystem::path> visited;
    for (std::deque<std::string> folders{""}; !folders.empty();) {
      const std::string folder = folders.front();
      folders.pop_front();
      const Listing& listing = listing_of(root, folder);
      if (!visited.insert(std::filesystem::canonical(root / path_of(folder))).second) continue;
      for (const auto& [lower_name, name] : listing) {
        if (name.back() != '/') {
          files.push_back(folder + name);
        } else if (std::filesystem::is_symlink(root / path_of(folder + name).parent_path())) {
          folders.push_back(folder + name);
        } else {
          folders.push_front(folder + name);
        }
      }
    }
    return files;
  }

  /// Returns the files whose path, in lower case, is `lower_path`.
  std::vector<std::string> files_named(const std::filesystem::path& root, const std::string& lower_path) {
    std::vector<std::string> matches{""};
    for (std::size_t first = 0, end = 0; first < lower_path.size(); first = end) {
      end = std::min(lower_path.find('/', first), lower_path.size() - 1) + 1;
      for (const std::string& folder : std::exchange(matches, {})) {
        const auto [match, last] =
            listing_of(root, folder).equal_range(lower_path.substr(first, end - first));
        for (auto entry = match; entry != last; ++entry) matches.push_back(folder + entry->second);
      }
    }
    return matches;
  }

  std::size_t folders_listed() const { return listings_.size(); }

 private:
  /// This maps a name in lower case to the names as they are spelt. A folder's name ends in '/'.
  using Listing = std::multimap<std::string, std::string>;

  const Listing& listing_of(const std::filesystem::path& root, const std::string& folder) {
    const std::filesystem::path path = folder.empty() ? root : root / path_of(folder);
    const auto [known, is_new] = listings_.try_emplace(name_of(path));
    if (!is_new) return known->second;
    try {
      for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(path)) {
        std::error_code unknown;  // A broken link stays in, to fail as a case if it is named like one.
        const bool is_subfolder = entry.is_directory(unknown);
        const std::string name = name_of(entry.path().filename()) + (is_subfolder ? "/" : "");
        if (name[0] != '.' && !entry.is_other(unknown)) known->second.emplace(lower_case(name), name);
      }
    } catch (const std::filesystem::filesystem_error& error) {
      throw std::runtime_error(printable(name_of(path)) + ": cannot list: " + error_text(error.code()));
    }
    return known->second;
  }

  std::map<std::string, Listing> listings_;
};

}  // namespace lilypad::app
