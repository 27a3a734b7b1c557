/// Files, streams and terminals on POSIX systems.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <string>
#include <string_view>
#include <system_error>

#include "system/streams.hpp"

namespace lilypad::app {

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

void clear_access_time(const std::string& path) {
  const std::array<timespec, 2> access_and_change_times{{{0, 0}, {0, UTIME_OMIT}}};
  utimensat(AT_FDCWD, path.c_str(), access_and_change_times.data(), 0);
}

bool was_accessed(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && status.st_atime != 0;
}

bool write_bytes(std::FILE* file, std::string_view text) {
  return (text.empty() || std::fwrite(text.data(), 1, text.size(), file) == text.size()) &&
         std::fflush(file) == 0;
}

void write_in_colour(std::FILE* terminal, const std::string& text, Colour colour) {
  write_bytes(terminal, (colour == Colour::red ? "\x1B[31m" : "\x1B[32m") + text + "\x1B[0m");
}

bool is_terminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

std::string read_typed_line(std::FILE* terminal) {
  std::string line;
  for (int byte = 0; byte != '\n' && (byte = std::getc(terminal)) != EOF;) line += static_cast<char>(byte);
  return line;
}

}  // namespace lilypad::app
