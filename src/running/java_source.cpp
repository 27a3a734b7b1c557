#include "running/java_source.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <set>
#include <string>
#include <utility>

#include "system/system.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

bool is_past_ascii(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

bool is_part_of_name(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || is_past_ascii(byte) || byte == '_' ||
         byte == '$' || byte == '.';
}

/// Returns the place just after the literal that starts at `first`.
std::size_t end_of_literal(const std::string& text, std::size_t first) {
  const std::string quotes = text.substr(first, text.compare(first, 3, R"(""")") == 0 ? 3 : 1);
  std::size_t place = first + quotes.size();
  while (place < text.size() && text.compare(place, quotes.size(), quotes) != 0)
    place += text[place] == '\\' ? 2U : 1U;
  return place + quotes.size();
}

/// Returns the names and the punctuation, without comments and literals. It also blanks the comments' bytes
/// past ASCII, since javac rejects a comment that is not in the encoding that it was told.
Arguments java_tokens(std::string& text) {
  Arguments tokens;
  for (std::size_t place = 0, end = 0; place < text.size(); place = end) {
    const std::string start = text.substr(place, 2);
    end = place + 1;
    if (start == "//" || start == "/*") {
      end = std::min(start == "//" ? text.find_first_of("\r\n", place) : text.find("*/", place + 2),
                     text.size());
      std::replace_if(&text[place], &text[end], is_past_ascii, ' ');
      if (start == "/*") end += 2;
    } else if (start[0] == '"' || start[0] == '\'') {
      end = end_of_literal(text, place);
    } else if (std::isspace(static_cast<unsigned char>(start[0])) == 0) {
      while (is_part_of_name(start[0]) && is_part_of_name(text[end])) ++end;
      tokens.push_back(text.substr(place, end - place));
    }
  }
  return tokens;
}

/// An opening brace enters the class that was just declared, or else stays in the same class.
void track_braces(const std::string& token, Arguments& scopes, std::string& declared) {
  if (token == "{") scopes.push_back(declared.empty() ? scopes.back() : std::exchange(declared, ""));
  if (token == "}" && scopes.size() > 1) scopes.pop_back();
}

/// Prefers the public class. A main() outside any class belongs to a class that is named after the file.
std::string class_to_run(const Arguments& with_main, const std::string& public_class) {
  const bool prefers_public = with_main.empty() || with_main[0].empty() ||
                              std::find(with_main.begin(), with_main.end(), public_class) != with_main.end();
  return prefers_public ? public_class : with_main[0];
}

}  // namespace

JavaSource scan_java(std::string text) {
  if (starts_with(text, "\xEF\xBB\xBF")) text.erase(0, 3);
  const Arguments tokens = java_tokens(text);
  const std::set<std::string> type_keywords{"class", "interface", "enum", "record"};
  JavaSource source{std::move(text), "Main", ""};
  std::string package;
  Arguments scopes{""};  // For each open brace, this has the class that it is in.
  std::string declared;  // This is the class whose opening brace comes next.
  bool is_public = false;
  Arguments with_main;
  for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
    const std::string& token = tokens[index];
    const std::string& next = tokens[index + 1];
    if (token == "package") package = next + '.';
    if (token == "public" && scopes.size() == 1) is_public = true;
    if (token == "void" && next == "main") with_main.push_back(scopes.back());
    if (type_keywords.count(token) != 0 && is_part_of_name(next[0])) {
      declared = scopes.size() == 1 ? next : scopes.back() + '$' + next;
      if (std::exchange(is_public, false)) source.public_class = next;
    }
    track_braces(token, scopes, declared);
  }
  source.main_class = package + class_to_run(with_main, source.public_class);
  return source;
}

}  // namespace lilypad::app
