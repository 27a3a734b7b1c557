#include "system/program_files.hpp"

#include <array>
#include <cstddef>
#include <cstdio>
#include <string>

#include "system/streams.hpp"

namespace lilypad::app {
namespace {

constexpr std::size_t header_bytes = 256;  // Linux reads no more than this to tell how to start a file.

/// Returns an empty string if the file cannot be read.
std::string header_of(const std::string& file) {
  std::FILE* const stream = open_stream(file, Access::read);
  if (stream == nullptr) return "";
  std::array<char, header_bytes> start{};
  const std::size_t size = std::fread(start.data(), 1, start.size(), stream);
  std::fclose(stream);
  return {start.data(), size};
}

}  // namespace

std::string script_line_of(const std::string& file) {
  const std::string header = header_of(file);
  // A Rust source may start with an attribute, such as #![allow(unused)].
  const bool is_script = header.rfind("#!", 0) == 0 && header.rfind("#![", 0) != 0;
  return is_script ? header.substr(0, header.find('\n')) : "";
}

bool is_compiled_program(const std::string& file) {
  std::string header = header_of(file);
  header.resize(header_bytes);
  const std::string magic = header.substr(0, 4);
  // ELF and Mach-O give the file's type in these bytes, on a little-endian machine.
  constexpr char object_file = 1;
  if (magic == "\177ELF") return header[16] != object_file;
  if (magic == "\xCF\xFA\xED\xFE") return header[12] != object_file;
  // A Mac's universal binary has its number of architectures where a Java class has its version.
  constexpr char first_java_version = 45;
  return magic == "\xCA\xFE\xBA\xBE" && header[7] < first_java_version;
}

}  // namespace lilypad::app
