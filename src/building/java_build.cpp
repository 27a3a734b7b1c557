/// Builds a Java source file, and gives the command that runs it as a judge would. javac itself says
/// what the file must be called, and which classes it has.
#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <string_view>

#include "building/java_classes.hpp"
#include "building/languages.hpp"
#include "building/tools.hpp"
#include "files/files.hpp"
#include "files/folder_walk.hpp"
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

/// Another java on PATH could be too old for this compiler's classes.
std::string java_beside_javac() {
  const std::filesystem::path javac = path_of(absolute_name(find_program("javac").value()));
  return find_program(name_of(javac.parent_path() / "java")).value_or("java");
}

/// javac rejects a byte that is not UTF-8 even in a comment, but in Latin-1 every byte is a character.
Run run_javac(const Arguments& arguments, const ScratchFolder& scratch) {
  const auto run_with = [&](const char* encoding) {
    ProcessSpec spec{concatenated(
        {{"javac", "-J-Duser.language=en", "-cp", ".", "-sourcepath", "others", "-encoding", encoding},
         arguments})};
    spec.folder = scratch.file("java");
    return start_tool(spec, scratch).wait();
  };
  const Run run = run_with("UTF-8");
  return contains(run.errors, "unmappable character") ? run_with("ISO-8859-1") : run;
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
    return run_javac({"-d", ".", copy}, request.scratch);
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
    run = run_javac({"-d", ".", copy}, request.scratch);
  if (!run.succeeded()) {
    run.errors = replaced(replaced(run.errors, copy + ':', request.source + ':'), "others/", "");
    fail_to_compile(request.source, run);
  }
  // The heap starts small, so garbage is collected early, and memory grows only with what the program keeps.
  Arguments memory{"-Xss" + std::to_string(stack_bytes), "-Xms16m", "-Xmn8m", "-XX:-UsePerfData"};
  if (!has_chosen_a_collector()) memory.emplace_back("-XX:+UseSerialGC");
  const Arguments properties{"-DONLINE_JUDGE=true", "-Duser.language=en", "-Duser.country=US",
                             "-Duser.region=US"};
  const std::string main_class =
      class_to_start(run_javac({"-version", "-Xprint", copy}, request.scratch).output,
                     name_of(path_of(request.source).stem()), name_of(path_of(copy).stem()));
  return {concatenated({{java_beside_javac()}, memory, properties, {"-cp", folder, main_class}})};
}

}  // namespace lilypad::app
