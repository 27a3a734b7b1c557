/// Our names of files are UTF-8, whatever the system's are.
#pragma once

#include <filesystem>
#include <string>

namespace lilypad::app {

inline std::filesystem::path path_of(const std::string& name) { return std::filesystem::u8path(name); }
inline std::string name_of(const std::filesystem::path& path) { return path.u8string(); }

}  // namespace lilypad::app
