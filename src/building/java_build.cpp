/// Builds a Java source file, and gives the command that runs it as a judge would. The JDK's own tools say
/// what the file must be called, and which class to start.
#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "building/languages.hpp"
#include "building/tools.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

/// Leaves out any byte-order mark, which javac rejects.
std::string read_java(const std::string& file) {
  const std::string text = read_file(file);
  return text.substr(starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
}

/// Another tool of this name on PATH could be too old for this compiler's classes.
std::string tool_beside_javac(const char* name) {
  const std::filesystem::path javac = path_of(absolute_name(find_program("javac").value()));
  return find_program(name_of(javac.parent_path() / name)).value_or(name);
}

Run run_java_tool(const char* name, const Arguments& arguments, const ScratchFolder& scratch) {
  ProcessSpec spec{concatenated({{tool_beside_javac(name), "-J-Duser.language=en", "-cp", "."}, arguments})};
  spec.folder = scratch.file("java");
  return start_tool(spec, scratch).wait();
}

/// javac rejects a byte that is not UTF-8 even in a comment, but in Latin-1 every byte is a character.
Run compile_java(const std::string& file, const ScratchFolder& scratch) {
  const auto compile = [&](const char* encoding) {
    return run_java_tool("javac", {"-encoding", encoding, "-sourcepath", "others", "-d", ".", file}, scratch);
  };
  const Run run = compile("UTF-8");
  return contains(run.errors, "unmappable character") ? compile("ISO-8859-1") : run;
}

/// Copies the Java files in the source's folder to where javac looks for classes of the source's package.
/// Returns false if there are none.
bool copy_other_sources(const std::string& source, std::string_view text, const ScratchFolder& scratch) {
  std::string_view package;
  for (const std::string_view line : split(text, '\n')) {
    if (starts_with(trimmed(line), "package "))
      package = trimmed(split(text_after(line, "package "), ';')[0]);
  }
  const std::filesystem::path from = path_of(absolute_name(source)).parent_path();
  const std::string to = scratch.fresh_folder("java/others/" + replaced(package, ".", "/"));
  for (const std::string& name : names_in(name_of(from))) {
    const std::string file = name_of(from / path_of(name));
    if (ends_with(name, ".java") && is_regular_file(file) && !is_same_file(file, source))
      write_file(name_of(path_of(to) / path_of(name)), read_java(file));
  }
  return !names_in(to).empty();
}

/// Returns the full name of a class of this file that has the usual main method, or else any method of that
/// name, which Java starts from version 21. The class that the file is named after comes first, and the
/// others follow in the order of the source.
std::string main_class(const std::string& file, std::string_view text, const ScratchFolder& scratch) {
  const std::filesystem::path folder = path_of(scratch.file("java"));
  std::set<std::pair<std::size_t, std::string>> classes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    const std::string stem = name_of(entry.path().stem());
    const std::string path = name_of(entry.path().lexically_relative(folder).replace_extension());
    classes.emplace(stem + ".java" == file ? 0 : std::min(text.find("class " + stem), text.size()) + 1,
                    replaced(replaced(path, "/", "."), "\\", "."));
  }
  std::string second_best;
  for (const auto& [place, name] : classes) {
    const std::string members = replaced(run_java_tool("javap", {name}, scratch).output, "...", "[]");
    if (!contains(members, '"' + file + '"')) continue;
    for (const std::string_view member : split(members, '\n')) {
      if (contains(member, "public static") && contains(member, "void main(java.lang.String[])")) return name;
    }
    if (second_best.empty() && contains(members, "void main(")) second_best = name;
  }
  return second_best.empty() ? name_of(path_of(file).stem()) : second_best;
}

/// Java takes options from these variables too, and does not start if it is given two garbage collectors.
bool has_chosen_a_collector() {
  const std::array variables{"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"};
  return std::any_of(variables.begin(), variables.end(), [](const char* variable) {
    return contains(text_after(environment_variable(variable), "+Use"), "GC");
  });
}

}  // namespace

Build build_java(const BuildRequest& request) {
  first_installed({"javac"}, "to build " + printable(request.source) + "; install a JDK");
  const std::string folder = request.scratch.fresh_folder("java");
  const std::string text = read_java(request.source);
  std::string copy = "Main.java";
  const auto compile = [&] {
    write_file(folder + '/' + copy, text);
    return compile_java(copy, request.scratch);
  };
  Run run = compile();
  if (const std::string_view rest = text_after(run.errors, "should be declared in a file named ");
      !rest.empty()) {
    copy = name_of(path_of(std::string(rest.substr(0, rest.find_first_of("\r\n")))).filename());
    run = compile();
  }
  // The file is tried alone first, as on a judge, since an unrelated Stack.java beside it would hide the
  // library's.
  if (!run.succeeded() && copy_other_sources(request.source, text, request.scratch))
    run = compile_java(copy, request.scratch);
  if (!run.succeeded()) {
    run.errors = replaced(replaced(run.errors, copy + ':', request.source + ':'), "others/", "");
    fail_to_compile(request.source, run);
  }
  // The heap starts small, so garbage is collected early, and memory grows only with what the program keeps.
  Arguments memory{"-Xss" + std::to_string(stack_bytes), "-Xms16m", "-Xmn8m", "-XX:-UsePerfData"};
  if (!has_chosen_a_collector()) memory.emplace_back("-XX:+UseSerialGC");
  const Arguments properties{"-DONLINE_JUDGE=true", "-Duser.language=en", "-Duser.country=US",
                             "-Duser.region=US"};
  return {concatenated({{tool_beside_javac("java")},
                        memory,
                        properties,
                        {"-cp", folder, main_class(copy, text, request.scratch)}})};
}

}  // namespace lilypad::app
