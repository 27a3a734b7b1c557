/// Files, streams and consoles on Windows.
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <sys/utime.h>
#include <windows.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "system/streams.hpp"
#include "system/windows_text.hpp"

namespace lilypad::app {
namespace {

constexpr std::int64_t long_ago = 1000000000;  // This is in 2001, as FAT has no time before 1980.

HANDLE handle_of(std::FILE* file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));  // NOLINT(performance-no-int-to-ptr)
}

std::optional<BY_HANDLE_FILE_INFORMATION> information_on(const std::string& path) {
  std::FILE* const file = open_stream(path, Access::read);
  if (file == nullptr) return std::nullopt;
  BY_HANDLE_FILE_INFORMATION information{};
  const bool is_known = GetFileInformationByHandle(handle_of(file), &information) != 0;
  std::fclose(file);
  return is_known ? std::optional(information) : std::nullopt;
}

}  // namespace

/// The C++ library gives the text in the ANSI code page.
std::string error_text(const std::error_code& error) { return narrow(wide(error.message(), CP_ACP)); }

std::FILE* open_stream(const std::string& path, Access access) {
  int writing = _O_WRONLY | _O_CREAT;
  if (access == Access::create) writing |= _O_EXCL;
  if (access == Access::replace) writing |= _O_TRUNC;
  if (access == Access::append) writing |= _O_APPEND;
  const int descriptor =
      _wopen(wide(path).c_str(), _O_BINARY | _O_NOINHERIT | (access == Access::read ? _O_RDONLY : writing),
             _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, access == Access::read ? "rb" : "wb");
}

bool is_stream_of(std::FILE* stream, const std::string& path) {
  BY_HANDLE_FILE_INFORMATION opened{};
  const std::optional<BY_HANDLE_FILE_INFORMATION> named = information_on(path);
  return named && GetFileType(handle_of(stream)) == FILE_TYPE_DISK &&
         GetFileInformationByHandle(handle_of(stream), &opened) != 0 &&
         opened.dwVolumeSerialNumber == named->dwVolumeSerialNumber &&
         opened.nFileIndexHigh == named->nFileIndexHigh && opened.nFileIndexLow == named->nFileIndexLow;
}

void clear_access_time(const std::string& path) {
  __utimbuf64 times{long_ago, long_ago};
  _wutime64(wide(path).c_str(), &times);
}

bool was_accessed(const std::string& path) {
  struct _stat64 status {};
  constexpr std::int64_t a_week = 604800;  // Some file systems round that time to a day.
  return _wstat64(wide(path).c_str(), &status) == 0 && status.st_atime > long_ago + a_week;
}

bool write_bytes(std::FILE* file, std::string_view text) {
  if (text.empty()) return true;
  if (!is_terminal(file))
    return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
  const std::wstring characters = wide(text);
  DWORD written = 0;
  return WriteConsoleW(handle_of(file), characters.data(), static_cast<DWORD>(characters.size()), &written,
                       nullptr) != 0;
}

void write_in_colour(std::FILE* terminal, const std::string& text, Colour colour) {
  CONSOLE_SCREEN_BUFFER_INFO usual{};
  GetConsoleScreenBufferInfo(handle_of(terminal), &usual);
  const int foreground = FOREGROUND_INTENSITY | (colour == Colour::red ? FOREGROUND_RED : FOREGROUND_GREEN);
  SetConsoleTextAttribute(handle_of(terminal), static_cast<WORD>((usual.wAttributes & 0xF0) | foreground));
  write_bytes(terminal, text);
  SetConsoleTextAttribute(handle_of(terminal), usual.wAttributes);
}

/// Unlike _isatty, this is false for NUL.
bool is_terminal(std::FILE* file) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(file), &mode) != 0;
}

std::string read_typed_line(std::FILE* terminal) {
  std::wstring line;
  std::array<wchar_t, 256> piece{};
  for (DWORD size = 1; size > 0 && (line.empty() || line.back() != L'\n'); line.append(piece.data(), size)) {
    if (ReadConsoleW(handle_of(terminal), piece.data(), static_cast<DWORD>(piece.size()), &size, nullptr) ==
        0)
      size = 0;
  }
  return narrow(line.substr(0, line.find(L'\x1A')));  // Ctrl-Z ends the input.
}

}  // namespace lilypad::app
