/// Command lines, the environment and the usual tools on Windows.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

// This header needs windows.h before it.
#include <shellapi.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>

#include "system/commands.hpp"
#include "system/windows_text.hpp"

namespace lilypad::app {

Arguments start_up(int /*count*/, char** /*words*/) {
  // Text mode adds CR to output, and ends input at a byte 0x1A.
  for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // The arguments of main() have been through the ANSI code page.
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  Arguments arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(narrow(words[index]));
  LocalFree(words);
  return arguments;
}

std::string environment_variable(const char* name) {
  return text_from(
      [&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(wide(name).c_str(), text, size); });
}

/// Finds only an .exe or a .com, since a batch file would be given to a shell.
std::optional<std::string> find_program(const std::string& word) {
  const std::string ending = word.substr(std::min(word.rfind('.'), word.size()));
  const bool is_whole = _stricmp(ending.c_str(), ".exe") == 0 || _stricmp(ending.c_str(), ".com") == 0;
  const std::wstring name = wide(is_whole ? word : word + ".exe");
  const std::wstring folders = wide(".;" + environment_variable("PATH"));
  std::string path = text_from([&](wchar_t* text, DWORD size) {
    return SearchPathW(folders.c_str(), name.c_str(), nullptr, size, text, nullptr);
  });
  if (word.empty() || path.empty() ||
      (GetFileAttributesW(wide(path).c_str()) & FILE_ATTRIBUTE_DIRECTORY) != 0)
    return std::nullopt;
  return path;
}

std::optional<std::string> why_not_executable(const std::string& /*word*/) { return std::nullopt; }

std::string shell_word(const std::string& word) {
  return word.empty() || word.find_first_of(" \t\"&|<>^()%!;,=`'$@{}*?") != std::string::npos
             ? in_quotes(word)
             : word;
}

std::string variable_prefix(const std::string& name, const std::string& value) {
  return "set " + shell_word(name + '=' + value) + " && ";
}

/// The arguments of main() go through the ANSI code page.
bool survives_as_argument(const std::string& word) {
  if (GetACP() == CP_UTF8) return true;
  BOOL lost = FALSE;
  WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, wide(word).c_str(), -1, nullptr, 0, nullptr, &lost);
  return lost == FALSE;
}

/// A stack's size is fixed at link time, and a static program needs none of the compiler's DLLs.
Arguments link_options(const std::function<std::string()>& compiler_target) {
  const std::string size = std::to_string(stack_bytes);
  if (compiler_target().find("msvc") != std::string::npos) return {"-Wl,/STACK:" + size};
  return {"-static", "-Wl,--stack," + size};
}

/// MSYS2's g++ fails without a message unless its own folder is on PATH.
Environment tool_environment(const std::string& tool, const std::string& folder) {
  return {{"TMPDIR", folder},
          {"TMP", folder},
          {"TEMP", folder},
          {"PATH", tool.substr(0, tool.rfind('\\')) + ';' + environment_variable("PATH")}};
}

/// On Windows, python3 is often only a link to the Microsoft Store.
Arguments python_names() { return {"py", "python", "python3"}; }

}  // namespace lilypad::app
