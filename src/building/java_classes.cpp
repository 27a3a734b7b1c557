#include "building/java_classes.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

struct OpenClass {
  std::string name;
  bool is_interface;  // The outline leaves out the modifiers of its methods.
};

/// Takes a line such as "public final class Pond<T> implements Runnable {".
std::string declared_name(std::string_view line) {
  bool is_next = false;
  for (const std::string_view word : split(line, ' ')) {
    if (is_next) return std::string(word.substr(0, word.find_first_of("<(")));
    is_next = word == "class" || word == "enum" || word == "record" || ends_with(word, "interface");
  }
  return "";
}

}  // namespace

std::vector<MainClass> main_classes_in(std::string_view outline) {
  std::vector<MainClass> classes;
  std::string package_prefix;
  std::vector<OpenClass> open;
  // The outline has a declaration a line, and no bodies. Its only comments are those for javadoc.
  for (const std::string_view indented : split(outline, '\n')) {
    const std::string line = replaced(replaced(trimmed(indented), "...", "[]"), "final ", "");
    if (starts_with(line, "/") || starts_with(line, "*")) continue;
    if (starts_with(line, "package ")) package_prefix = replaced(text_after(line, "package "), ";", ".");
    if (ends_with(line, "{"))
      open.push_back(
          {(open.empty() ? "" : open.back().name + '$') + declared_name(line), contains(line, "interface ")});
    if (open.empty()) continue;
    if (line == "}") open.pop_back();
    if (!contains(line, "void main(") || contains(line, "\"")) continue;
    const bool is_public_static = open.back().is_interface || starts_with(line, "public static ");
    classes.push_back({package_prefix, open.back().name,
                       is_public_static && contains(line, "void main(java.lang.String[] ")});
  }
  return classes;
}

}  // namespace lilypad::app
