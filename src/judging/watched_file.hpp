/// Holds the text that a case's file had before a program ran. It never writes to that file, since nothing
/// can tell whether the program under test or a person changed it.
#pragma once

#include <cstddef>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "files/printing.hpp"
#include "system/clean_up.hpp"
#include "system/paths.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

/// An input file may be this long, which gives each cell of the largest pond 21 bytes. An answer file may be
/// as long as an output.
constexpr std::size_t max_input_file_mebibytes = 512;

class WatchedFile {
 public:
  WatchedFile(std::string path, std::size_t max_mebibytes) : path_(std::move(path)) {
    try {
      // A pipe or a device that has taken the file's name might never end.
      if (is_pipe_or_device(path_)) throw std::runtime_error(printable(path_) + ": not a file");
      if (size_of_file(path_) > max_mebibytes * mebibyte) {
        throw std::runtime_error(printable(path_) + ": the file is past the limit of " +
                                 std::to_string(max_mebibytes) + " MiB");
      }
      text_ = read_file(path_);
    } catch (const std::runtime_error& error) {
      error_ = error.what();
    }
  }

  /// Takes the text that the file had when it was read earlier.
  explicit WatchedFile(const FileText& earlier) : path_(earlier.path), text_(earlier.text) {}

  WatchedFile(const WatchedFile&) = delete;
  WatchedFile& operator=(const WatchedFile&) = delete;

  ~WatchedFile() {
    if (!try_to_clean_up([&] { keep_text_if_changed(); }))
      write_bytes(stderr, "lilypad: note: there was no memory to check whether a case's file has changed\n");
  }

  /// Throws if the file could not be read.
  const std::string& text() const { return text_ ? *text_ : throw std::runtime_error(error_); }

  /// A file that has gone, or can no longer be read, has changed too.
  bool has_changed() const try {
    return text_ && !(is_regular_file(path_) && file_has_text(path_, *text_));
  } catch (const std::runtime_error&) {
    return true;
  }

 private:
  /// If the file has changed or gone, this saves its earlier text elsewhere, and says so.
  void keep_text_if_changed() const {
    if (!has_changed()) return;
    const std::string note = "lilypad: " + printable(path_) + ": note: this file changed during the run";
    try {
      const std::string copy = name_of(path_of(make_temporary_folder()) / path_of(path_).filename());
      write_file(copy, *text_);
      report(note + "; its earlier text is kept in " + printable(copy));
    } catch (const std::runtime_error& error) {
      report(note + ", and its earlier text could not be kept: " + error.what());
    }
  }

  std::string path_;
  std::optional<std::string> text_;
  std::string error_;
};

}  // namespace lilypad::app
