/// Makes folders. Every failure is an exception that names the folder and the cause.
#pragma once

#include <filesystem>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>

#include "system/clean_up.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/streams.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

/// Makes the folder and its parents, if need be. Throws if it has anything in it.
inline void make_empty_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path_of(path), error);
  if (error) throw std::runtime_error(printable(path) + ": cannot make the folder: " + error_text(error));
  if (!std::filesystem::is_empty(path_of(path), error)) {
    throw std::runtime_error(printable(path) + ": " +
                             (error ? "cannot list: " + error_text(error) : "the folder is not empty"));
  }
}

/// Makes a new private folder among the system's temporary files, and returns its absolute path.
inline std::string make_temporary_folder() {
  namespace fs = std::filesystem;
  std::error_code error;
  for (const fs::path& parent :
       {path_of(environment_variable("TMPDIR")), fs::temp_directory_path(error), fs::path("/tmp")}) {
    // No list of paths, such as Java's class path, can name a folder with a colon in its path.
    if (parent.empty() || contains(name_of(fs::absolute(parent).relative_path()), ":")) continue;
    fs::path path;
    do {
      path = fs::absolute(parent) / ("lilypad-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path, error) && !error);
    if (!error) fs::permissions(path, fs::perms::owner_all, error);
    if (!error) return name_of(path);
  }
  throw std::runtime_error("cannot make a scratch folder in TMPDIR or in /tmp: " + error_text(error));
}

/// A private temporary folder, which is removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder() = default;
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  ~ScratchFolder() {
    try_to_clean_up([&] { std::filesystem::remove_all(path_of(path_)); });
  }

  /// Returns the folder for temporary files that this one was made in.
  std::string parent_folder() const { return name_of(path_of(path_).parent_path()); }

  /// Returns the absolute path of a name in this folder.
  std::string file(const std::string& name) const { return name_of(path_of(path_) / path_of(name)); }

  /// Makes an empty subfolder, in place of any old one, and returns its absolute path.
  std::string fresh_folder(const std::string& name) const {
    std::error_code ignored;
    std::filesystem::remove_all(path_of(file(name)), ignored);
    make_empty_folder(file(name));
    return file(name);
  }

 private:
  std::string path_ = make_temporary_folder();
};

}  // namespace lilypad::app
