#include "building/java_classes.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

/// From this version on, a main method need not have the usual form.
constexpr int first_java_with_any_main = 25;

/// The usual main method is public and static, and takes the command line's words.
enum class MainForm { usual, other };

struct MainClass {
  std::string package_prefix;  // This is empty, or ends with a dot.
  std::string name;            // A nested class has one such as Outer$Inner.
  MainForm form;
  bool is_files_own_class;  // It is the public class, or the class that javac makes of a compact file.
};

struct OpenClass {
  std::string name;
  bool is_interface;  // The outline does not say that its methods are public or static.
  bool is_public;
};

using Tokens = std::vector<std::string>;

/// Returns the length of the name, the literal or the punctuation mark with which the text starts.
std::size_t token_length(std::string_view text) {
  if (text[0] != '"' && text[0] != '\'')
    return std::max<std::size_t>(1, std::min(text.find_first_of(" \t\r()[]{}<>,;="), text.size()));
  std::size_t last = 1;
  while (last < text.size() && text[last] != text[0]) last += text[last] == '\\' ? 2U : 1U;
  return std::min(last + 1, text.size());
}

Tokens tokens_of(std::string_view line) {
  Tokens tokens;
  for (; !(line = trimmed(line)).empty(); line.remove_prefix(tokens.back().size()))
    tokens.emplace_back(line.substr(0, token_length(line)));
  return tokens;
}

bool has_token(const Tokens& tokens, std::string_view token) {
  return std::find(tokens.begin(), tokens.end(), token) != tokens.end();
}

/// Takes a line such as "public final class Pond<T> implements Runnable {".
std::string declared_name(const Tokens& line) {
  const Tokens keywords{"class", "enum", "record", "interface", "@interface"};
  const auto keyword = std::find_first_of(line.begin(), line.end() - 1, keywords.begin(), keywords.end());
  return keyword == line.end() - 1 ? "" : keyword[1];
}

/// Takes the tokens after a method's opening bracket. Returns its parameters' types and names.
Tokens parameters_in(Tokens::const_iterator token, Tokens::const_iterator end) {
  Tokens parameters;
  // Any deeper brackets hold an annotation's arguments.
  for (int depth = 0; token != end && (depth > 0 || *token != ")"); ++token) {
    if (*token == "(") ++depth;
    if (depth == 0 && *token != "final" && !starts_with(*token, "@")) parameters.push_back(*token);
    if (*token == ")") --depth;
  }
  return parameters;
}

/// Returns the form of the main method that the line declares, if some version of Java can start it.
std::optional<MainForm> main_form_of(const Tokens& line, const OpenClass& owner) {
  const Tokens main_method{"void", "main", "("};
  const Tokens array_of_strings{"java.lang.String", "[", "]"};
  const auto method = std::search(line.begin(), line.end(), main_method.begin(), main_method.end());
  if (method == line.end() || has_token(line, "private")) return std::nullopt;
  const Tokens parameters = parameters_in(method + 3, line.end());
  if (parameters.empty()) return MainForm::other;
  if (Tokens(parameters.begin(), parameters.end() - 1) != array_of_strings) return std::nullopt;
  const bool is_public_static = owner.is_interface ? !has_token(line, "default")
                                                   : has_token(line, "public") && has_token(line, "static");
  return is_public_static ? MainForm::usual : MainForm::other;
}

/// The outline has a declaration a line, and no bodies. Its only comments are those for javadoc.
std::vector<Tokens> declarations_in(std::string_view outline) {
  std::vector<Tokens> lines;
  for (const std::string_view text : split(outline, '\n')) {
    const Tokens line = tokens_of(replaced(text, "...", "[]"));
    if (!line.empty() && !starts_with(line[0], "/") && !starts_with(line[0], "*")) lines.push_back(line);
  }
  return lines;
}

/// javac puts all of a compact file into one final class, which it names after the file.
bool is_compact_file(const std::vector<Tokens>& lines, const std::string& file_name) {
  std::vector<Tokens> outer_classes;
  int depth = 0;
  for (const Tokens& line : lines) {
    if (line.back() == "{" && depth++ == 0) outer_classes.push_back(line);
    if (line[0] == "}") --depth;
  }
  return outer_classes == std::vector<Tokens>{{"final", "class", file_name, "{"}};
}

/// Returns a class for each main method, in the order of the outline.
std::vector<MainClass> main_classes_in(std::string_view outline, const std::string& file_name) {
  const std::vector<Tokens> lines = declarations_in(outline);
  const bool is_compact = is_compact_file(lines, file_name);
  std::vector<MainClass> classes;
  std::string package_prefix;
  std::vector<OpenClass> open;
  for (const Tokens& line : lines) {
    if (line[0] == "package") package_prefix = line.at(1) + '.';
    if (line.back() == "{") {
      open.push_back({(open.empty() ? "" : open.back().name + '$') + declared_name(line),
                      has_token(line, "interface"), has_token(line, "public")});
    }
    if (open.empty()) continue;
    if (const std::optional<MainForm> form = main_form_of(line, open.back())) {
      classes.push_back({package_prefix, open.back().name, *form,
                         open.size() == 1 && (is_compact || open.back().is_public)});
    }
    if (line[0] == "}") open.pop_back();
  }
  return classes;
}

}  // namespace

std::string class_to_start(std::string_view outline, const std::string& own_name,
                           const std::string& judges_name) {
  const int version =
      std::atoi(std::string(text_after(outline.substr(0, outline.find('\n')), "javac ")).c_str());
  const std::vector<MainClass> classes = main_classes_in(outline, judges_name);
  const auto rank = [&](const MainClass& found) {
    const bool can_start = found.form == MainForm::usual || version >= first_java_with_any_main;
    // In any other class, a newer form may be an ordinary method that only happens to be called main.
    const bool is_meant_to_start = found.form == MainForm::usual || found.is_files_own_class;
    return std::tuple(!can_start, !is_meant_to_start, found.name != own_name, found.name != judges_name);
  };
  const auto best = std::min_element(classes.begin(), classes.end(), [&](const auto& one, const auto& other) {
    return rank(one) < rank(other);
  });
  return best == classes.end() ? judges_name : best->package_prefix + best->name;
}

}  // namespace lilypad::app
