/// Makes folders. Every failure is an exception that names the folder and the cause.
#pragma once

#include <filesystem>
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <system_error>

#include "system/paths.hpp"
#include "system/system.hpp"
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

/// Returns the names in a folder, in order. If it cannot be listed, there are none.
inline std::set<std::string> names_in(const std::string& folder) {
  std::set<std::string> names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(path_of(folder), ignored))
    names.insert(name_of(entry.path().filename()));
  return names;
}

/// Makes a new private folder among the system's temporary files, and returns its absolute path.
inline std::string make_temporary_folder() {
  const std::filesystem::path parent = path_of(absolute_name(temporary_folder()));
  std::random_device entropy;
  std::error_code error;
  std::string path;
  do {
    path = name_of(parent / ("lilypad-" + std::to_string(entropy())));
  } while (!std::filesystem::create_directory(path_of(path), error) && !error);
  if (!error) std::filesystem::permissions(path_of(path), std::filesystem::perms::owner_all, error);
  if (error)
    throw std::runtime_error(printable(path) + ": cannot make a scratch folder: " + error_text(error));
  return path;
}

/// A private temporary folder, which is removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder() = default;
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_of(path_), ignored);
  }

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
