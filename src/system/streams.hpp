/// What files and terminals need of the operating system. All text is UTF-8, and a call that fails sets
/// errno.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <system_error>

namespace lilypad::app {

std::string error_text(const std::error_code& error);

/// `create` fails if the name is taken.
enum class Access { read, append, replace, create };

/// Returns null on failure.
std::FILE* open_stream(const std::string& path, Access access);

/// Says whether an open stream reads or writes the regular file of this name.
bool is_stream_of(std::FILE* stream, const std::string& path);

/// Sets the time at which the file was last read to long ago.
void clear_access_time(const std::string& path);

/// Says whether the file has been read since that call. It never has on a file system that keeps no such
/// time.
bool was_accessed(const std::string& path);

/// Writes and flushes.
bool write_bytes(std::FILE* file, std::string_view text);

enum class Colour { red, green };

void write_in_colour(std::FILE* terminal, const std::string& text, Colour colour);

bool is_terminal(std::FILE* file);

/// Reads one line from a terminal. The line lacks its line end only at the end of the input.
std::string read_typed_line(std::FILE* terminal);

}  // namespace lilypad::app
