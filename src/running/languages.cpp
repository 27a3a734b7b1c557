#include "running/languages.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "files/files.hpp"
#include "running/c_compiler.hpp"
#include "running/checked_build.hpp"
#include "running/java_source.hpp"
#include "running/process.hpp"
#include "running/tools.hpp"
#include "system/paths.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

/// Windows needs the ending, and no other system minds it.
constexpr const char* program_name = "program.exe";

/// Says whether a compiler's messages have an error with a line and a column, which no linker's error has.
bool has_error_in_source(std::string_view messages) {
  const std::string_view place = messages.substr(0, messages.find(": error: "));
  return place.size() < messages.size() && all_digits(place.substr(place.rfind(':') + 1));
}

template <CLanguage language>
Build build_c(const BuildRequest& request) {
  const CCompiler compiler(language, request.source, request.scratch);
  Build build{{request.scratch.file(program_name)},
              std::make_unique<CheckedBuild>(compiler, request.source, request.scratch)};
  // Loading shared libraries would be almost half of a short run.
  const Arguments linking =
      request.workload == Workload::few_runs ? Arguments{} : compiler.static_link_options();
  // Both builds end before the first run, so that they never slow a run that is timed.
  Run run = compiler.build(request.source, Arguments{"-O2"} + linking, build.command[0], [&] {
    if (request.workload == Workload::many_runs_and_checked_round) build.checked->executable();
  });
  if (!run.succeeded() && !run.was_killed() && !linking.empty() && !has_error_in_source(run.errors))
    run = compiler.build(request.source, {"-O2"}, build.command[0]);
  if (!run.succeeded()) fail_to_compile(request.source, run, compiler.advice_on_standards());
  return build;
}

/// This runs under Python 2 and 3. It prints a marker and the interpreter's path, and then compiles a file.
constexpr const char* python_check = R"(import os, sys
path = sys.executable or ''
os.write(1, b'python:' + (path if isinstance(path, bytes) else path.encode('utf-8', 'replace')))
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
)";

Build build_python(const BuildRequest& request) {
  const std::string& source = request.source;
  const std::string check = request.scratch.file("check_syntax.py");
  write_file(check, python_check);
  const std::string marker = "python:";
  for (const std::string& name : python_names()) {
    if (!find_program(name)) continue;
    Run run = run_tool({{name, check, as_operand(source)}}, request.scratch);
    if (!contains(run.output, marker)) continue;  // The Microsoft Store's stub is such a Python.
    // A launcher would slow every run, and may choose another interpreter than the one that was checked.
    const std::string interpreter = run.output.substr(run.output.find(marker) + marker.size());
    if (run.succeeded()) return {{find_program(interpreter) ? interpreter : name, absolute_name(source)}};
    run.output.clear();
    const std::string text = read_file(source);
    const bool is_python_2 = contains(run.errors, "Missing parentheses in call to") ||
                             contains(text, "raw_input(") || contains(text, "xrange(");
    fail_to_compile(source, run,
                    is_python_2 ? "it looks like Python 2; to name another interpreter, use -- python2 " +
                                      printable(shell_word(source))
                                : "");
  }
  throw std::runtime_error("found no working Python among " + joined(python_names(), ", ") + " to run " +
                           printable(source) + "; install it, or name an interpreter before the file");
}

Build build_java(const BuildRequest& request) {
  const std::string compiler =
      first_installed({"javac"}, "to build " + printable(request.source) + "; install a JDK");
  // javac wants the file to be named after its public class, so it gets a copy.
  const JavaSource source = scan_java(read_file(request.source));
  const std::string folder = request.scratch.fresh_folder("java");
  const std::string copy = source.public_class + ".java";
  write_file(folder + '/' + copy, source.text);
  Run run = run_tool({{compiler, "-encoding", "UTF-8", "-cp", ".", "-d", ".", copy}, "", {}, folder},
                     request.scratch);
  if (!run.succeeded()) {
    run.errors = replaced(run.errors, copy + ':', request.source + ':');
    fail_to_compile(request.source, run);
  }
  // Another java on PATH could be too old for this compiler's classes.
  const std::string beside =
      name_of(path_of(absolute_name(*find_program(compiler))).replace_filename("java"));
  return {{find_program(beside).value_or("java"), "-Xss" + std::to_string(stack_bytes), "-XX:+UseSerialGC",
           "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", folder, source.main_class}};
}

Build build_pascal(const BuildRequest& request) {
  const std::string compiler =
      first_installed({"fpc"}, "to build " + printable(request.source) + "; install Free Pascal");
  const std::string folder = request.scratch.fresh_folder("pascal");
  const std::string program = name_of(path_of(folder) / program_name);
  // -Cs sets the stack on Windows, and takes no larger size than this.
  const Run run = run_tool({{compiler, "-O2", "-dONLINE_JUDGE", "-Cs67107839", "-l-", "-v0e", "-FE" + folder,
                             "-FU" + folder, "-o" + program, as_operand(request.source)}},
                           request.scratch);
  if (!run.succeeded()) fail_to_compile(request.source, run);
  return {{program}};
}

/// On some disks every file is executable, and a first line that ends in CR names no interpreter.
bool runs_by_itself(const std::string& file) {
  if (!find_program(file)) return false;
  const std::string start = read_file(file, 0);
  return starts_with(start, "#!") && start.find('\r') >= start.find('\n');
}

}  // namespace

const std::vector<Language>& all_languages() {
  static const std::vector<Language> table{
      {{".c"}, build_c<CLanguage::c>, compiler_variable(CLanguage::c)},
      {{".cpp", ".cc", ".cxx", ".c++", ".C"}, build_c<CLanguage::cpp>, compiler_variable(CLanguage::cpp)},
      {{".java"}, build_java},
      {{".pas", ".pp"}, build_pascal},
      {{".py"}, build_python}};
  return table;
}

const Language* language_of(const std::string& file) {
  const std::string ending = name_of(path_of(file).extension());
  // The ending as it is written is tried first, since .C is C++ and .c is C.
  for (const std::string& wanted : {ending, lower_case(ending)}) {
    for (const Language& language : all_languages()) {
      if (std::find(language.endings.begin(), language.endings.end(), wanted) != language.endings.end())
        return is_regular_file(file) && !runs_by_itself(file) ? &language : nullptr;
    }
  }
  return nullptr;
}

}  // namespace lilypad::app
