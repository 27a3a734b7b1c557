#include "judging/folder_index.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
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

std::vector<std::string> FolderIndex::files_below(const std::filesystem::path& root) {
  std::vector<std::string> files;
  for (std::vector<std::string> folders{""}; !folders.empty();) {
    const std::string folder = folders.back();
    folders.pop_back();
    for (const auto& [lower_name, name] : listing_of(root, folder))
      (name.back() == '/' ? folders : files).push_back(folder + name);
  }
  return files;
}

std::vector<std::string> FolderIndex::files_named(const std::filesystem::path& root,
                                                  const std::string& lower_path) {
  std::vector<std::string> matches{""};
  for (std::size_t first = 0, end = 0; first < lower_path.size(); first = end) {
    end = std::min(lower_path.find('/', first), lower_path.size() - 1) + 1;
    for (const std::string& folder : std::exchange(matches, {})) {
      const auto [match, last] = listing_of(root, folder).equal_range(lower_path.substr(first, end - first));
      for (auto entry = match; entry != last; ++entry) matches.push_back(folder + entry->second);
    }
  }
  return matches;
}

const FolderIndex::Listing& FolderIndex::listing_of(const std::filesystem::path& root,
                                                    const std::string& folder) {
  const std::filesystem::path path = folder.empty() ? root : root / path_of(folder);
  const auto [known, is_new] = listings_.try_emplace(name_of(path));
  if (!is_new) return known->second;
  try {
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(path)) {
      std::error_code unknown;  // A broken link stays in, to fail as a case if it is named like one.
      const bool is_subfolder = entry.is_directory(unknown);
      const std::string name = name_of(entry.path().filename()) + (is_subfolder ? "/" : "");
      if (name[0] != '.' && !entry.is_other(unknown) && !(is_subfolder && entry.is_symlink()))
        known->second.emplace(lower_case(name), name);
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error(printable(name_of(path)) + ": cannot list: " + error_text(error.code()));
  }
  return known->second;
}

}  // namespace lilypad::app
