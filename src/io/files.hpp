/// Bytes in and bytes out. Every failure is an exception that names the file and the cause.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace lilypad::app {

/// An input that arrives in pieces.
struct Source {
  std::string name;
  /// The next piece, valid until the next call. Empty at the end.
  std::function<std::string_view()> read;
  /// A person is typing: each piece is one line, and asking for more would wait.
  bool interactive = false;
};

/// A place in a text. Both count from one; a column is a character.
struct Place {
  std::int64_t line = 1;
  std::int64_t column = 1;

  Place after(bool line_end) const { return line_end ? Place{line + 1, 1} : Place{line, column + 1}; }
};

/// Reads "NAME:LINE:COLUMN: message".
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& name, Place place, const std::string& message);
  void add_hint(const std::string& hint) {
    std::runtime_error::operator=(std::runtime_error(what() + ("; " + hint)));
  }
};

/// Throws "NAME: cannot ACTION: cause", where `error` is a value of errno.
[[noreturn]] void fail_to(const char* action, const std::string& name, int error);

/// Says whether nothing, not even a broken link, has this name. It opens nothing, so it does not disturb a
/// named pipe.
bool is_missing(const std::string& path);

bool is_regular_file(const std::string& path);
bool is_same_file(const std::string& one, const std::string& other);
std::string absolute_name(const std::string& path);

/// Opens a file, or standard input if the path is "-".
Source open_source(const std::string& path);

/// The source refers to the text, so the text must outlive it.
Source text_source(std::string_view text, std::string name = "<input>");

/// Stops reading once it has more than `most` bytes.
std::string read_file(const std::string& path, std::size_t most = std::string::npos);

/// Writes in place, so a failure can leave a fragment. For the user's own files, see whole_files.hpp.
void write_file(const std::string& path, std::string_view text);

/// Makes an empty file. Returns false if the name is taken, even by another process at the same instant.
bool create_file(const std::string& path);

/// Does nothing if the file is missing or cannot be removed.
void remove_file(const std::string& path);

/// Writes to standard output, and flushes.
void print(std::string_view text);

/// Writes a line to standard error, where a failure has nowhere to be reported.
void report(const std::string& line);

}  // namespace lilypad::app
