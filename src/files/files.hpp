/// Reads and writes files. A failure to read or write is an exception that names the file and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "system/streams.hpp"

namespace lilypad::app {

/// A source is an input that arrives in chunks.
struct Source {
  std::string name;
  /// Returns the next chunk, which is valid until the next call, and empty at the end.
  std::function<std::string_view()> read;
  /// If a person is typing, each chunk is one line, and asking for another would wait.
  bool interactive = false;
};

/// Lines and columns count from one, and a column is one character.
struct TextPosition {
  std::int64_t line = 1;
  std::int64_t column = 1;

  TextPosition after(bool line_end) const {
    return line_end ? TextPosition{line + 1, 1} : TextPosition{line, column + 1};
  }
};

/// Its message has the form "NAME:LINE:COLUMN: text".
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& name, TextPosition place, const std::string& message);
};

/// Throws an error such as "NAME: cannot open: CAUSE". `error` is a value of errno.
[[noreturn]] void fail_to(const char* action, const std::string& name, int error);

/// Says whether nothing, not even a broken link, has this name. It opens nothing, so it does not disturb a
/// named pipe.
bool is_missing(const std::string& path);

bool is_regular_file(const std::string& path);
bool is_folder(const std::string& path);
bool is_pipe_or_device(const std::string& path);
bool is_same_file(const std::string& one, const std::string& other);

/// Returns the size in bytes of a regular file, and zero for anything else.
std::uintmax_t size_of_file(const std::string& path);

/// Opens a file, or standard input if the path is "-".
Source open_source(const std::string& path);

/// The source refers to the text, so the text must outlive it.
Source text_source(std::string_view text, std::string name = "<input>");

/// Stops reading once it has more than `most` bytes.
std::string read_file(const std::string& path, std::size_t most = std::string::npos);

/// Compares a block at a time, so it takes no memory for a second copy of the text.
bool file_has_text(const std::string& path, std::string_view text);

/// Returns the first 4 KiB of a file, or all of a shorter one.
std::string read_first_block(const std::string& path);

/// A failure can leave a fragment. The user's own files go through `write_whole_files`.
void write_file(const std::string& path, std::string_view text, Access access = Access::replace);

struct FileText {
  std::string path;
  std::string_view text;
};

/// Writes all the files, or else throws and leaves them as they were. Each is written in place, so it keeps
/// its links, owner and rights. From this call on, Ctrl-C only sets `was_interrupted`.
void write_whole_files(const std::vector<FileText>& files);

/// Says whether writing to this path would lose nobody's work: it is no regular file, or is empty, or has a
/// text that `is_own_text` accepts. That gets LF for any CRLF, since git may change line ends by itself.
bool is_safe_to_replace(const std::string& path, bool (*is_own_text)(const std::string&));

/// Makes an empty file. Returns false if the name is taken, even by another process at the same instant.
bool create_file(const std::string& path);

/// Does nothing if the file is missing or cannot be removed.
void remove_file(const std::string& path);

}  // namespace lilypad::app
