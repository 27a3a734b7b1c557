#include "files/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

using File = std::shared_ptr<std::FILE>;

File open_file(const std::string& path, Access access) {
  std::FILE* const file = open_stream(path, access);
  if (file == nullptr) fail_to("open", path, errno);
  return {file, [](std::FILE* open) { std::fclose(open); }};
}

}  // namespace

void fail_to(const char* action, const std::string& name, int error) {
  throw std::runtime_error(printable(name) + ": cannot " + action + ": " +
                           std::generic_category().message(error));
}

InputError::InputError(const std::string& name, TextPosition place, const std::string& message)
    : std::runtime_error(printable(name) + ':' + std::to_string(place.line) + ':' +
                         std::to_string(place.column) + ": " + message) {}

bool is_missing(const std::string& path) {
  std::error_code error;
  return std::filesystem::symlink_status(path_of(path), error).type() ==
         std::filesystem::file_type::not_found;
}

bool is_regular_file(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path_of(path), error);
}

bool is_folder(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_directory(path_of(path), error);
}

bool is_pipe_or_device(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_other(path_of(path), error);
}

bool is_same_file(const std::string& one, const std::string& other) {
  std::error_code error;
  return is_regular_file(one) && std::filesystem::equivalent(path_of(one), path_of(other), error);
}

std::uintmax_t size_of_file(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path_of(path), error);
  return error ? 0 : size;
}

Source open_source(const std::string& path) {
  const std::string name = path == "-" ? "<stdin>" : path;
  const File file = path == "-" ? File(stdin, [](std::FILE*) {}) : open_file(path, Access::read);
  const bool interactive = is_terminal(file.get());
  const auto read_chunk = [=, chunk = std::string(), typing_is_over = false]() mutable -> std::string_view {
    if (typing_is_over || std::feof(file.get()) != 0) return {};
    if (interactive) {
      chunk = read_typed_line(file.get());
      typing_is_over = !ends_with(chunk, "\n");
    } else {
      // The first block is one page, since touching memory is much of the time that a small input takes.
      chunk.resize(chunk.empty() ? 4096 : 65536);
      chunk.resize(std::fread(chunk.data(), 1, chunk.size(), file.get()));
    }
    if (std::ferror(file.get()) != 0) fail_to("read", name, errno);
    return chunk;
  };
  return {name, read_chunk, interactive};
}

Source text_source(std::string_view text, std::string name) {
  return {std::move(name), [text]() mutable { return std::exchange(text, {}); }};
}

std::string read_file(const std::string& path, std::size_t most) {
  const Source source = open_source(path);
  std::string text;
  text.reserve(static_cast<std::size_t>(std::min<std::uintmax_t>(size_of_file(path), most)));
  for (std::string_view chunk; text.size() <= most && !(chunk = source.read()).empty();) text += chunk;
  return text;
}

bool file_has_text(const std::string& path, std::string_view text) {
  const Source source = open_source(path);
  for (std::string_view chunk; !(chunk = source.read()).empty(); text.remove_prefix(chunk.size())) {
    if (!starts_with(text, chunk)) return false;
  }
  return text.empty();
}

std::string read_first_block(const std::string& path) { return std::string(open_source(path).read()); }

void write_file(const std::string& path, std::string_view text, Access access) {
  const File file = open_file(path, access);
  if (!write_bytes(file.get(), text)) fail_to("write", path, errno);
}

void write_whole_files(const std::vector<FileText>& files) {
  defer_interruptions();
  // Each text first goes after the file's old text, which shows that there is room for it and can be undone.
  std::vector<std::optional<std::uintmax_t>> old_sizes;
  try {
    for (const auto& [path, text] : files) {
      old_sizes.push_back(is_missing(path) ? std::nullopt : std::optional(size_of_file(path)));
      write_file(path, text, Access::append);
    }
  } catch (const std::runtime_error&) {
    for (std::size_t index = 0; index < old_sizes.size(); ++index) {
      std::error_code ignored;
      if (!old_sizes[index]) remove_file(files[index].path);
      if (old_sizes[index])
        std::filesystem::resize_file(path_of(files[index].path), *old_sizes[index], ignored);
    }
    throw;
  }
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (old_sizes[index].value_or(0) > 0) write_file(files[index].path, files[index].text);
  }
}

bool is_safe_to_replace(const std::string& path, bool (*is_own_text)(const std::string&)) {
  constexpr std::size_t longest_own_text = mebibyte;
  const std::uintmax_t size = size_of_file(path);
  // An absolute name keeps a file named "-" apart from standard input.
  return size == 0 ||
         (size <= longest_own_text && is_own_text(replaced(read_file(absolute_name(path)), "\r\n", "\n")));
}

bool create_file(const std::string& path) {
  std::FILE* const file = open_stream(path, Access::create);
  const int error = errno;
  if (file != nullptr) {
    std::fclose(file);
  } else if (error != EEXIST && is_missing(path)) {
    fail_to("create", path, error);
  }
  return file != nullptr;
}

void remove_file(const std::string& path) {
  std::error_code ignored;
  std::filesystem::remove(path_of(path), ignored);
}

}  // namespace lilypad::app
