/// Builds a Java source file, and gives the command that runs it as a judge would.
#include <algorithm>
#include <array>
#include <filesystem>
#include <string>

#include "building/java_source.hpp"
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

/// Copies the Java files in the source's folder to where javac looks for classes of the source's package.
/// Returns false if there are none.
bool copy_other_sources(const std::string& source, const std::string& package, const ScratchFolder& scratch) {
  const std::filesystem::path from = path_of(absolute_name(source)).parent_path();
  const std::string to = scratch.fresh_folder("java/others/" + replaced(package, ".", "/"));
  for (const std::string& name : names_in(name_of(from))) {
    const std::string file = name_of(from / path_of(name));
    if (ends_with(name, ".java") && is_regular_file(file) && !is_same_file(file, source))
      write_file(name_of(path_of(to) / path_of(name)), scan_java(read_file(file)).text);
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
  const std::string compiler =
      first_installed({"javac"}, "to build " + printable(request.source) + "; install a JDK");
  // javac wants the file to be named after its public class, so it gets a copy.
  const JavaSource source = scan_java(read_file(request.source));
  const std::string folder = request.scratch.fresh_folder("java");
  const std::string copy = source.public_class + ".java";
  write_file(folder + '/' + copy, source.text);
  ProcessSpec compile{{compiler, "-encoding", "UTF-8", "-cp", ".", "-sourcepath", "others", "-d", ".", copy}};
  compile.folder = folder;
  // The file is tried alone first, as on a judge, since an unrelated Stack.java beside it would hide the
  // library's.
  Run run = start_tool(compile, request.scratch).wait();
  if (!run.succeeded() && copy_other_sources(request.source, source.package, request.scratch))
    run = start_tool(compile, request.scratch).wait();
  if (!run.succeeded()) {
    run.errors = replaced(replaced(run.errors, copy + ':', request.source + ':'), "others/", "");
    fail_to_compile(request.source, run);
  }
  // Another java on PATH could be too old for this compiler's classes.
  const std::string beside =
      name_of(path_of(absolute_name(*find_program(compiler))).replace_filename("java"));
  // The heap starts small, so garbage is collected early, and memory grows only with what the program keeps.
  Arguments memory{"-Xss" + std::to_string(stack_bytes), "-Xms16m", "-Xmn8m", "-XX:-UsePerfData"};
  if (!has_chosen_a_collector()) memory.emplace_back("-XX:+UseSerialGC");
  const Arguments properties{"-DONLINE_JUDGE=true", "-Duser.language=en", "-Duser.country=US",
                             "-Duser.region=US"};
  return {concatenated(
      {{find_program(beside).value_or("java")}, memory, properties, {"-cp", folder, source.main_class}})};
}

}  // namespace lilypad::app
