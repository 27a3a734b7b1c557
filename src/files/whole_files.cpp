#include "files/whole_files.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "files/files.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/streams.hpp"

namespace lilypad::app {

void write_whole_files(const std::vector<FileText>& files) {
  defer_interruptions();
  // Each text first goes after the file's old text, which shows that there is room for it and can be undone.
  std::vector<std::optional<std::uintmax_t>> old_sizes;
  try {
    for (const auto& [path, text] : files) {
      old_sizes.push_back(is_missing(path) ? std::nullopt : std::optional(size_of_file(path)));
      write_file(path, text, Access::append);
    }
  } catch (const std::runtime_error&) {
    for (std::size_t index = 0; index < old_sizes.size(); ++index) {
      std::error_code ignored;
      if (!old_sizes[index]) remove_file(files[index].path);
      if (old_sizes[index])
        std::filesystem::resize_file(path_of(files[index].path), *old_sizes[index], ignored);
    }
    throw;
  }
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (old_sizes[index].value_or(0) > 0) write_file(files[index].path, files[index].text);
  }
}

}  // namespace lilypad::app
