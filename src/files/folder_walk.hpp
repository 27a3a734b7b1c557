/// Lists what is in a folder, or all the files below it.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace lilypad::app {

/// Links that lead to links can give a few folders millions of paths. So a folder may have only this many.
constexpr int max_paths_to_a_folder = 100;

/// Returns paths relative to the folder, in order, with 2 before 10. It leaves out hidden names, pipes and
/// devices, and any link back to a folder that it is already inside. A broken link counts as a file. Throws
/// if a folder cannot be listed, or has too many paths.
std::vector<std::filesystem::path> files_below(const std::string& folder);

/// Returns the names in a folder, in order. If it cannot be listed, there are none.
std::set<std::string> names_in(const std::string& folder);

/// Returns a folder's absolute path. Links in it keep their names, wherever that leaves the path true.
std::filesystem::path absolute_with_links(const std::filesystem::path& folder);

}  // namespace lilypad::app
