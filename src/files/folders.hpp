/// Makes folders. Every failure is an exception that names the folder and the cause.
#pragma once

#include <set>
#include <string>

namespace lilypad::app {

/// Makes the folder and its parents, if need be. Throws if it has anything in it.
void make_empty_folder(const std::string& path);

/// Returns the names in a folder, in order. If it cannot be listed, there are none.
std::set<std::string> names_in(const std::string& folder);

/// Makes a new private folder among the system's temporary files, and returns its absolute path.
std::string make_temporary_folder();

/// A private temporary folder, which is removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder() = default;
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  /// Returns the absolute path of a name in this folder.
  std::string file(const std::string& name) const;

  /// Makes an empty subfolder, in place of any old one, and returns its absolute path.
  std::string fresh_folder(const std::string& name) const;

 private:
  std::string path_ = make_temporary_folder();
};

}  // namespace lilypad::app
