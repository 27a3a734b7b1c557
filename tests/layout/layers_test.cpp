#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "helpers/shell.hpp"

namespace lilypad::test {
namespace {

namespace fs = std::filesystem;

/// Returns the row that each folder, such as "src/text", has in the table of docs/architecture.md.
std::map<std::string, int> documented_layers() {
  std::map<std::string, int> layers;
  std::istringstream page(contents(LILYPAD_SOURCE_DIR "/docs/architecture.md"));
  int row = 0;
  for (std::string line; std::getline(page, line); ++row) {
    if (line.rfind("| `src/", 0) != 0 && line.rfind("| `include/", 0) != 0) continue;
    std::istringstream first_cell(line.substr(0, line.find('|', 1)));
    for (std::string name; std::getline(first_cell, name, '`') && std::getline(first_cell, name, '`');) {
      layers[name] = row;
    }
  }
  return layers;
}

/// Returns the folders of the project's headers that a file includes. A subfolder belongs to its parent.
std::vector<std::string> included_folders(const fs::path& file) {
  const std::string directive = "#include \"";
  std::vector<std::string> folders;
  std::istringstream text(contents(file));
  for (std::string line; std::getline(text, line);) {
    if (line.rfind(directive, 0) != 0) continue;
    const fs::path header = line.substr(directive.size());
    const fs::path first = *header.begin();
    folders.push_back(first == "lilypad" ? "include" / first / *std::next(header.begin()) : "src" / first);
  }
  return folders;
}

void expect_only_lower_layers(const std::map<std::string, int>& layers, const fs::path& path) {
  const std::string folder = path.lexically_relative(LILYPAD_SOURCE_DIR);
  ASSERT_EQ(layers.count(folder), 1U) << folder << " is not in the table of docs/architecture.md";
  for (const auto& file : fs::recursive_directory_iterator(path)) {
    for (const std::string& included : included_folders(file)) {
      EXPECT_TRUE(included == folder ||
                  (layers.count(included) == 1 && layers.at(included) > layers.at(folder)))
          << file << " includes from " << included;
    }
  }
}

TEST(Layers, IncludeOnlyThoseBelowThem) {
  const std::map<std::string, int> layers = documented_layers();
  std::size_t folders = 0;
  for (const char* root : {LILYPAD_SOURCE_DIR "/src", LILYPAD_SOURCE_DIR "/include/lilypad"}) {
    for (const auto& entry : fs::directory_iterator(root)) {
      if (!entry.is_directory()) continue;
      expect_only_lower_layers(layers, entry);
      ++folders;
    }
  }
  EXPECT_EQ(folders, layers.size());
}

}  // namespace
}  // namespace lilypad::test
