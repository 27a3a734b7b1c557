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

/// Writes all the files, or else throws and leaves them as they were. Each is written in place, so it keeps
/// its links, owner and rights. From this call on, Ctrl-C only sets `was_interrupted`.
void write_whole_files(const std::vector<FileText>& files);

}  // namespace lilypad::app
