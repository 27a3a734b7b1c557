/// Files, streams and terminals on POSIX systems.
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <system_error>

#include "system/system.hpp"

namespace lilypad::app {
namespace {

/// Returns a file's extended attributes, which include its access control list. Only Linux's are read.
std::map<std::string, std::string> attributes_of([[maybe_unused]] const std::string& path) {
  std::map<std::string, std::string> attributes;
#ifdef __linux__
  constexpr std::size_t longest = 65536;  // Linux allows no longer list of names, and no longer value.
  std::string names(longest, '\0');
  std::string value(longest, '\0');
  const auto length = [](ssize_t result) { return static_cast<std::size_t>(std::max<ssize_t>(result, 0)); };
  names.resize(length(listxattr(path.c_str(), names.data(), longest)));
  for (std::size_t name = 0; name < names.size(); name = names.find('\0', name) + 1)
    attributes[&names[name]] =
        value.substr(0, length(getxattr(path.c_str(), &names[name], value.data(), longest)));
#endif
  return attributes;
}

}  // namespace

std::string error_text(const std::error_code& error) { return error.message(); }

std::FILE* open_stream(const std::string& path, Access access) {
  if (access == Access::read) return std::fopen(path.c_str(), "rb");
  if (access == Access::append) return std::fopen(path.c_str(), "ab");
  return std::fopen(path.c_str(), access == Access::replace ? "wb" : "wbx");
}

bool is_stream_of(std::FILE* stream, const std::string& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(fileno(stream), &opened) == 0 && stat(path.c_str(), &named) == 0 && S_ISREG(named.st_mode) &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

bool names_a_descriptor(const std::string& path) {
  std::error_code unknown;
  const std::filesystem::path folder =
      std::filesystem::canonical(std::filesystem::absolute(path).parent_path(), unknown);
  return folder == "/dev/fd" || (folder.filename() == "fd" && folder.string().rfind("/proc/", 0) == 0);
}

bool can_replace(const std::string& replacement, const std::string& file) {
  struct stat fresh {};
  struct stat old {};
  return stat(replacement.c_str(), &fresh) == 0 && stat(file.c_str(), &old) == 0 && old.st_nlink == 1 &&
         fresh.st_uid == old.st_uid && fresh.st_gid == old.st_gid &&
         attributes_of(replacement) == attributes_of(file);
}

bool write_bytes(std::FILE* file, std::string_view text) {
  return (text.empty() || std::fwrite(text.data(), 1, text.size(), file) == text.size()) &&
         std::fflush(file) == 0;
}

bool is_terminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

std::string read_typed_line(std::FILE* terminal) {
  std::string line;
  for (int byte = 0; byte != '\n' && (byte = std::getc(terminal)) != EOF;) line += static_cast<char>(byte);
  return line;
}

/// A folder with a colon in its path is of no use, since no list of paths can name it, such as Java's class
/// path.
std::string temporary_folder() {
  const std::string chosen = environment_variable("TMPDIR");
  const bool is_writable = !chosen.empty() && access((chosen + '/').c_str(), W_OK) == 0;
  return is_writable && std::filesystem::absolute(chosen).string().find(':') == std::string::npos ? chosen
                                                                                                  : "/tmp";
}

}  // namespace lilypad::app
