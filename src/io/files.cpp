#include "io/files.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "io/escaping.hpp"
#include "system/system.hpp"

namespace lilypad::app {
namespace {

[[noreturn]] void fail_to(const char* action, const std::string& name) {
  const std::string cause = std::strerror(errno);
  throw std::runtime_error(printable(name) + ": cannot " + action + ": " + cause);
}

File open_file(const std::string& path, const char* mode) {
  std::FILE* const file = std::fopen(path.c_str(), mode);
  if (file == nullptr) fail_to("open", path);
  return {file, [](std::FILE* open) { std::fclose(open); }};
}

/// Reads a file a block or a line at a time.
class Pieces {
 public:
  Pieces(File file, std::string name, bool by_line)
      : file_(std::move(file)), name_(std::move(name)), by_line_(by_line) {}

  std::string_view operator()() {
    if (std::feof(file_.get()) != 0) return {};
    by_line_ ? read_line() : read_block();
    if (std::ferror(file_.get()) != 0) fail_to("read", name_);
    return buffer_;
  }

 private:
  void read_line() {
    buffer_.clear();
    for (int byte = 0; byte != '\n' && (byte = std::getc(file_.get())) != EOF;) {
      buffer_ += static_cast<char>(byte);
    }
  }

  /// The first block is one page, since touching memory is much of the time that a small input takes.
  void read_block() {
    buffer_.resize(buffer_.empty() ? 4096 : 65536);
    buffer_.resize(std::fread(buffer_.data(), 1, buffer_.size(), file_.get()));
  }

  File file_;
  std::string name_;
  bool by_line_;
  std::string buffer_;
};

}  // namespace

InputError::InputError(const std::string& name, Place place, const std::string& message)
    : std::runtime_error(printable(name) + ':' + std::to_string(place.line) + ':' +
                         std::to_string(place.column) + ": " + message) {}

bool is_missing(const std::string& path) {
  std::error_code error;
  return std::filesystem::symlink_status(path, error).type() == std::filesystem::file_type::not_found;
}

Source open_source(const std::string& path) {
  const std::string name = path == "-" ? "<stdin>" : path;
  const File file = path == "-" ? File(stdin, [](std::FILE*) {}) : open_file(path, "rb");
  const bool interactive = is_terminal(file.get());
  return {name, Pieces(file, name, interactive), interactive};
}

Source text_source(std::string_view text, std::string name) {
  return {std::move(name), [text]() mutable { return std::exchange(text, {}); }};
}

std::string read_file(const std::string& path, std::size_t most) {
  const Source source = open_source(path);
  std::string text;
  for (std::string_view piece; text.size() <= most && !(piece = source.read()).empty();) text += piece;
  return text;
}

void write_to(std::FILE* file, std::string_view text, const std::string& name) {
  const bool written = text.empty() || std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (!written || std::fflush(file) != 0) fail_to("write", name);
}

void write_file(const std::string& path, std::string_view text) {
  write_to(open_file(path, "wb").get(), text, path);
}

void make_empty_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw std::runtime_error(printable(path) + ": cannot make the folder: " + error.message());
  if (!std::filesystem::is_empty(path, error)) {
    throw std::runtime_error(printable(path) + ": " +
                             (error ? "cannot list: " + error.message() : "the folder is not empty"));
  }
}

void print(std::string_view text) { write_to(stdout, text, "<stdout>"); }

void report(const std::string& line) { std::fputs((line + '\n').c_str(), stderr); }

}  // namespace lilypad::app
