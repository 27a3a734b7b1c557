/// Command lines, the environment and the usual tools on POSIX systems.
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "system/commands.hpp"
#include "system/program_files.hpp"

namespace lilypad::app {
namespace {

/// Returns the permissions of a regular file, and nothing for anything else.
std::optional<mode_t> mode_of_file(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_mode;
}

/// Returns the paths at which a shell would look for a command's first word, in order.
std::vector<std::string> places_to_look_for(const std::string& word) {
  if (word.find('/') != std::string::npos) return {word};
  const char* const path = std::getenv("PATH");
  const std::string folders = path == nullptr ? "/bin:/usr/bin" : path;
  std::vector<std::string> places;
  for (std::size_t first = 0, end = 0; first <= folders.size(); first = end + 1) {
    end = std::min(folders.find(':', first), folders.size());
    places.push_back((end == first ? "." : folders.substr(first, end - first)) + '/' + word);
  }
  return places;
}

}  // namespace

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<std::string> find_program(const std::string& word) {
  for (const std::string& file : places_to_look_for(word)) {
    if (mode_of_file(file) && access(file.c_str(), X_OK) == 0) return file;
  }
  return std::nullopt;
}

std::optional<std::string> why_not_executable(const std::string& word) {
  for (const std::string& file : places_to_look_for(word)) {
    const std::optional<mode_t> mode = mode_of_file(file);
    if (!mode) continue;
    if (access(file.c_str(), R_OK) != 0) return "it may be neither read nor executed";
    if (script_line_of(file).empty() && !is_compiled_program(file))
      return "it is neither a script with a #! line nor a compiled program that this system can start";
    if ((*mode & S_IXUSR) == 0) return "it may not be executed; allow that with chmod +x " + shell_word(file);
    return "it may not be executed, as it is another user's, or its folder is mounted noexec";
  }
  return std::nullopt;
}

std::string shell_word(const std::string& word) {
  const char* const plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:,";
  // An equals sign means nothing to the shell in an option.
  if (!word.empty() &&
      word.find_first_not_of(plain + std::string(word[0] == '-' ? "=" : "")) == std::string::npos)
    return word;
  std::string text = "'";
  for (const char character : word) text += character == '\'' ? "'\\''" : std::string(1, character);
  return text + '\'';
}

std::string variable_prefix(const std::string& name, const std::string& value) {
  return name + '=' + shell_word(value) + ' ';
}

bool survives_as_argument(const std::string& /*word*/) { return true; }

Arguments link_options(const std::function<std::string()>& /*compiler_target*/) { return {"-lm"}; }

Environment tool_environment(const std::string& /*tool*/, const std::string& folder) {
  return {{"TMPDIR", folder}};
}

Arguments python_names() { return {"python3", "python"}; }

}  // namespace lilypad::app
