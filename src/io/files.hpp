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

/// Whether nothing has this name. Opens nothing, so a named pipe is not disturbed. A broken link is
/// something.
bool is_missing(const std::string& path);

bool is_regular_file(const std::string& path);
bool is_same_file(const std::string& one, const std::string& other);
std::string absolute_name(const std::string& path);

/// "-" is standard input.
Source open_source(const std::string& path);

/// The text must outlive the source.
Source text_source(std::string_view text, std::string name = "<input>");

/// Stops reading once it has more than `most` bytes.
std::string read_file(const std::string& path, std::size_t most = std::string::npos);

/// Replaces any file of that name.
void write_file(const std::string& path, std::string_view text);

/// Makes an empty file. Returns false if the name is taken, even by a rival at the same instant.
bool create_file(const std::string& path);

/// If it can.
void remove_file(const std::string& path);

/// Writes to standard output, and flushes.
void print(std::string_view text);

/// Writes a line to standard error, where a failure has nowhere to be reported.
void report(const std::string& line);

}  // namespace lilypad::app
