/// Writes the user's files so that a full disk leaves no fragment, and loses nothing that was there.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

struct FileText {
  std::string path;
  std::string_view text;
};

/// Writes every text beside its file, and only then replaces the files. Links and permissions are kept.
/// What cannot be replaced, such as a device or a pipe, is written in place.
void write_whole_files(const std::vector<FileText>& files);

}  // namespace lilypad::app
