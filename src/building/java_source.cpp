#include "building/java_source.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <iterator>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

/// Returns the place just after the literal that starts at `first`. Only Java's text blocks span lines.
std::size_t end_of_literal(const std::string& text, std::size_t first) {
  const std::string quotes = text.substr(first, text.compare(first, 3, R"(""")") == 0 ? 3 : 1);
  std::size_t place = first + quotes.size();
  while (place < text.size() && text.compare(place, quotes.size(), quotes) != 0 &&
         (text[place] != '\n' || quotes.size() > 1))
    place += text[place] == '\\' ? 2U : 1U;
  return std::min(place + quotes.size(), text.size());
}

void blank(std::string& text, std::size_t first, std::size_t end) {
  std::replace_if(
      &text[first], &text[end], [](char byte) { return byte != '\n' && byte != '\r'; }, ' ');
}

/// In these copies of a source, spaces replace what is left out, so every line and column stays where it was.
struct BlankedSource {
  std::string without_comments;
  std::string without_comments_or_literals;
};

BlankedSource blank_source(const std::string& text) {
  BlankedSource source{text, text};
  for (std::size_t place = 0, end = 0; place < text.size(); place = end) {
    const std::string start = text.substr(place, 2);
    end = place + 1;
    if (start == "//" || start == "/*") {
      end = start == "//" ? std::min(text.find_first_of("\r\n", place), text.size())
                          : std::min(text.find("*/", place + 2), text.size() - 2) + 2;
      blank(source.without_comments, place, end);
      blank(source.without_comments_or_literals, place, end);
    } else if (start[0] == '"' || start[0] == '\'') {
      end = end_of_literal(text, place);
      blank(source.without_comments_or_literals, place, end);
    }
  }
  return source;
}

/// Says whether a byte may be part of a name or a number.
bool is_name_byte(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return std::isalnum(value) != 0 || value >= 0x80 || byte == '_' || byte == '$';
}

using Tokens = std::vector<std::string>;

/// Returns the punctuation, and the names with any dots in them.
Tokens java_tokens(const std::string& code) {
  const auto is_in_name = [](char byte) { return is_name_byte(byte) || byte == '.'; };
  Tokens tokens;
  for (std::size_t place = 0, end = 0; place < code.size(); place = end) {
    end = place + 1;
    while (is_in_name(code[place]) && is_in_name(code[end])) ++end;
    if (code[place] > ' ' || is_in_name(code[place])) tokens.push_back(code.substr(place, end - place));
  }
  return tokens;
}

/// Of the methods named main, Java starts the one that comes last in this order. It takes the middle two only
/// from version 21.
enum class Entry { none, without_parameters, instance_method, static_method };

/// Classifies the method whose name is at `name`.
Entry entry_at(const Tokens& tokens, Tokens::const_iterator name) {
  std::string parameters;
  for (auto token = name + 1; token != tokens.end() && *token != ")"; ++token) parameters += *token;
  if (parameters == "(") return Entry::without_parameters;
  const bool is_array =
      std::count(parameters.begin(), parameters.end(), '[') + (contains(parameters, "...") ? 1 : 0) == 1;
  const std::string type = replaced(replaced(parameters, "(final", "("), "java.lang.", "");
  if (!starts_with(type, "(String") || !is_array || contains(parameters, ",")) return Entry::none;
  const Tokens stops{"static", ";", "{", "}"};
  const auto stop =
      std::find_first_of(std::make_reverse_iterator(name), tokens.rend(), stops.begin(), stops.end());
  return stop != tokens.rend() && *stop == "static" ? Entry::static_method : Entry::instance_method;
}

/// An opening brace enters the class that was just declared, or else stays in the same class.
void track_braces(const std::string& token, std::vector<std::string>& scopes, std::string& declared) {
  if (token == "{") scopes.push_back(declared.empty() ? scopes.back() : std::exchange(declared, ""));
  if (token == "}" && scopes.size() > 1) scopes.pop_back();
}

}  // namespace

JavaSource scan_java(const std::string& text) {
  const BlankedSource blanked = blank_source(text.substr(starts_with(text, "\xEF\xBB\xBF") ? 3 : 0));
  const Tokens tokens = java_tokens(blanked.without_comments_or_literals);
  const std::set<std::string> type_keywords{"class", "interface", "enum", "record"};
  JavaSource source{blanked.without_comments};
  std::vector<std::string> scopes{""};  // For each open brace, this has the class that it is in.
  std::string declared;                 // This is the class whose opening brace comes next.
  bool is_public = false;
  std::pair<Entry, bool> best;  // Between two equal entries, that of the public class wins.
  for (auto token = tokens.begin(); tokens.end() - token > 1; ++token) {
    const std::string& next = token[1];
    if (*token == "package") source.package = next;
    if (*token == "public" && scopes.size() == 1) is_public = true;
    if (*token == "void" && next == "main") {
      const std::pair rank{entry_at(tokens, token + 1), scopes.back() == source.public_class};
      if (rank.first != Entry::none && rank > best) source.main_class = scopes.back();
      best = std::max(best, rank);
    }
    if (type_keywords.count(*token) != 0 && is_name_byte(next[0])) {
      declared = scopes.size() == 1 ? next : scopes.back() + '$' + next;
      if (std::exchange(is_public, false)) source.public_class = next;
    }
    track_braces(*token, scopes, declared);
  }
  // A main() outside any class belongs to a class that is named after the file.
  if (source.main_class.empty()) source.main_class = source.public_class;
  if (!source.package.empty()) source.main_class.insert(0, source.package + '.');
  return source;
}

}  // namespace lilypad::app
