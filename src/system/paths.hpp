/// Converts between paths and lilypad's names of files, which are UTF-8 on every system.
#pragma once

#include <filesystem>
#include <string>

namespace lilypad::app {

// C++20 gave UTF-8 text a character type of its own, and deprecated u8path().
inline std::filesystem::path path_of(const std::string& name) {
#ifdef __cpp_lib_char8_t
  return std::u8string(name.begin(), name.end());
#else
  return std::filesystem::u8path(name);
#endif
}

inline std::string name_of(const std::filesystem::path& path) {
  const auto name = path.u8string();
  return {name.begin(), name.end()};
}

inline std::string absolute_name(const std::string& path) {
  return name_of(std::filesystem::absolute(path_of(path)));
}

}  // namespace lilypad::app
