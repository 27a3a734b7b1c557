#include "building/java_classes.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

struct MainClass {
  std::string package_prefix;  // This is empty, or ends with a dot.
  std::string name;            // A nested class has one such as Outer$Inner.
  bool has_usual_main;         // Java starts any other method of that name only from version 21.
};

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

/// Returns a class for each method that is named main, in the order of the source.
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
    const std::string_view parameters = split(text_after(line, "void main("), ')')[0];
    const bool takes_words = starts_with(parameters, "java.lang.String[] ") && !contains(parameters, ",");
    classes.push_back({package_prefix, open.back().name, is_public_static && takes_words});
  }
  return classes;
}

}  // namespace

std::string class_to_start(std::string_view outline, const std::string& own_name,
                           const std::string& judges_name) {
  const std::vector<MainClass> classes = main_classes_in(outline);
  const auto rank = [&](const MainClass& found) {
    return std::tuple(!found.has_usual_main, found.name != own_name, found.name != judges_name);
  };
  const auto best = std::min_element(classes.begin(), classes.end(), [&](const auto& one, const auto& other) {
    return rank(one) < rank(other);
  });
  return best == classes.end() ? judges_name : best->package_prefix + best->name;
}

}  // namespace lilypad::app
