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

/// Writes every text beside its file, and only then replaces the files. A file is written in place if
/// replacing it would change more than its text, as for a device, a hard link or another user's file.
/// From this call on, Ctrl-C only sets `was_interrupted`.
void write_whole_files(const std::vector<FileText>& files);

}  // namespace lilypad::app
