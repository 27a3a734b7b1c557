#include "files/whole_files.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <list>
#include <random>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "system/paths.hpp"
#include "system/system.hpp"

namespace lilypad::app {
namespace {

namespace fs = std::filesystem;

/// Unlike fs::canonical, this follows a link to a file that does not exist yet, and stops at a descriptor.
fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; links < most_links && fs::is_symlink(path, error) && !names_a_descriptor(name_of(path));
       ++links)
    path = path.parent_path() / fs::read_symlink(path, error);
  return path;
}

/// A hidden file that holds the new text until it takes the place of the old file.
class Replacement {
 public:
  explicit Replacement(const FileText& file) : file_(file), target_(follow_links(path_of(file.path))) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    if (!temporary_.empty()) remove_file(temporary_);
  }

  void prepare() {
    std::error_code unknown;
    const fs::file_status old = fs::status(path_of(file_.path), unknown);
    if (old.type() != fs::file_type::not_found) {
      if (!fs::is_regular_file(old) || names_a_descriptor(name_of(target_)) ||
          is_stream_of(stdout, file_.path) || is_stream_of(stderr, file_.path))
        return;
      // Renaming would also replace a file that its owner has made read-only.
      std::FILE* const writable = open_stream(file_.path, Access::append);
      if (writable == nullptr) fail_to("open", file_.path, errno);
      std::fclose(writable);
    }
    const std::string name =
        name_of(target_.parent_path() / (".lilypad-" + std::to_string(std::random_device()())));
    std::FILE* const stream = open_stream(name, Access::create);
    if (stream == nullptr && errno == EACCES && fs::exists(old)) return;  // Only its folder is read-only.
    if (stream == nullptr) fail_to("open", file_.path, errno);
    temporary_ = name;
    int error = write_bytes(stream, file_.text) ? 0 : errno;
    if (std::fclose(stream) != 0 && error == 0) error = errno;
    if (error != 0) fail_to("write", file_.path, error);
    if (!fs::exists(old)) return;
    fs::permissions(path_of(temporary_), old.permissions(), unknown);
    // If the hidden file cannot take the old one's place, it has still shown that there is room for the text.
    if (!can_replace(temporary_, file_.path)) remove_file(std::exchange(temporary_, ""));
  }

  bool is_in_place() const { return temporary_.empty(); }

  void commit() const {
    std::error_code error;
    if (!is_in_place()) fs::rename(path_of(temporary_), target_, error);
    // Renaming fails on a file that is mounted on its own, and on Windows on one that is open.
    if (is_in_place() || error) write_file(file_.path, file_.text);
  }

 private:
  const FileText& file_;
  fs::path target_;
  std::string temporary_;  // This stays empty if the file must be written in place.
};

}  // namespace

void write_whole_files(const std::vector<FileText>& files) {
  defer_interruptions();  // Ctrl-C must not leave a hidden file behind.
  std::list<Replacement> replacements;
  for (const FileText& file : files) replacements.emplace_back(file).prepare();
  // Writing in place is what can still fail, so it comes before any file is replaced.
  for (const bool in_place : {true, false}) {
    for (const Replacement& replacement : replacements) {
      if (replacement.is_in_place() == in_place) replacement.commit();
    }
  }
}

}  // namespace lilypad::app
