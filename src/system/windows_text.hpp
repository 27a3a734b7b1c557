/// Converts between lilypad's UTF-8 and the UTF-16 that the calls of Windows take.
#pragma once

#include <windows.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace lilypad::app {

inline std::wstring wide(std::string_view text, UINT code_page = CP_UTF8) {
  std::wstring result(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  result.resize(
      static_cast<std::size_t>(MultiByteToWideChar(code_page, 0, text.data(), size, result.data(), size)));
  return result;
}

inline std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  result.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                          static_cast<int>(result.size()), nullptr, nullptr)));
  return result;
}

/// Returns the text from a call that fills a buffer with a path or a variable, and returns its length.
template <class Fill>
std::string text_from(Fill fill) {
  constexpr DWORD longest = 32768;
  std::wstring text(longest, L'\0');
  text.resize(std::min(fill(text.data(), longest), longest));
  return narrow(text);
}

/// Quotes a word of a command line. The C runtime reads a backslash as itself, except before a quote.
inline std::string in_quotes(const std::string& word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char character : word) {
    if (character == '"') text.append(backslashes + 1, '\\');
    backslashes = character == '\\' ? backslashes + 1 : 0;
    text += character;
  }
  return text.append(backslashes, '\\') + '"';
}

}  // namespace lilypad::app
