/// Looks files up in any letter case. Each folder is listed only once, however many look-ups there are.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace lilypad::app {

/// It leaves out hidden files, devices and linked folders. The paths that it takes and returns are relative
/// to `root`, with '/' between their parts. It throws if a folder cannot be listed.
class FolderIndex {
 public:
  /// Returns the files in and below a folder, in no particular order.
  std::vector<std::string> files_below(const std::filesystem::path& root);

  /// Returns the files whose path, in lower case, is `lower_path`.
  std::vector<std::string> files_named(const std::filesystem::path& root, const std::string& lower_path);

  std::size_t folders_listed() const { return listings_.size(); }

 private:
  /// This maps a name in lower case to the names as they are spelt. A folder's name ends in '/'.
  using Listing = std::multimap<std::string, std::string>;

  const Listing& listing_of(const std::filesystem::path& root, const std::string& folder);

  std::map<std::string, Listing> listings_;
};

}  // namespace lilypad::app
