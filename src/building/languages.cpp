#include "building/languages.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "building/c_compiler.hpp"
#include "building/tools.hpp"
#include "files/files.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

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
    Run run = start_tool({{name, check, as_operand(source)}}, request.scratch).wait();
    if (!contains(run.output, marker)) continue;  // The Microsoft Store's stub is such a Python.
    // A launcher would slow every run, and may choose another interpreter than the one that was checked.
    const std::string interpreter = run.output.substr(run.output.find(marker) + marker.size());
    // With -B, importing a file beside the source writes no __pycache__ there.
    if (run.succeeded())
      return {{find_program(interpreter) ? interpreter : name, "-B", absolute_name(source)}};
    run.output.clear();
    const bool is_python_2 = contains(run.errors, "Missing parentheses in call to");
    fail_to_compile(
        source, run,
        is_python_2 ? "it looks like Python 2; to use that, name its interpreter before the file" : "");
  }
  throw std::runtime_error("found no working Python among " + joined(python_names(), ", ") + " to run " +
                           printable(source) + "; install it, or name an interpreter before the file");
}

Build build_pascal(const BuildRequest& request) {
  const std::string compiler =
      first_installed({"fpc"}, "to build " + printable(request.source) + "; install Free Pascal");
  const std::string folder = request.scratch.fresh_folder("pascal");
  const std::string program = name_of(path_of(folder) / "program.exe");
  // -Cs sets the stack on Windows, and takes no larger size than this.
  ProcessSpec compile{{compiler, "-O2", "-dONLINE_JUDGE", "-Cs67107839", "-l-", "-v0e", "-FE" + folder,
                       "-FU" + folder, "-o" + program, as_operand(request.source)}};
  const Run run = start_tool(compile, request.scratch).wait();
  if (run.succeeded()) return {{program}};
  compile.command.emplace_back("-Mdelphi");
  const bool is_delphi = !run.was_killed() && start_tool(compile, request.scratch).wait().succeeded();
  fail_to_compile(
      request.source, run,
      is_delphi ? "it builds in Delphi mode, which some judges use; add {$mode delphi} as its first line"
                : "");
}

/// On some disks every file is executable, and a first line that ends in CR names no interpreter.
bool runs_by_itself(const std::string& file) {
  if (!find_program(file)) return false;
  const std::string start = read_start_of_file(file);
  return starts_with(start, "#!") && start.find('\r') >= start.find('\n');
}

const std::vector<Language>& all_languages() {
  static const std::vector<Language> table{
      {{".c"}, build_c, compiler_variable(CLanguage::c)},
      {{".cpp", ".cc", ".cxx", ".c++", ".C"}, build_cpp, compiler_variable(CLanguage::cpp)},
      {{".java"}, build_java},
      {{".pas", ".pp"}, build_pascal},
      {{".py"}, build_python}};
  return table;
}

}  // namespace

const Language* language_by_ending(const std::string& file) {
  const std::string ending = name_of(path_of(file).extension());
  // The ending as it is written is tried first, since .C is C++ and .c is C.
  for (const std::string& wanted : {ending, lower_case(ending)}) {
    for (const Language& language : all_languages()) {
      if (std::find(language.endings.begin(), language.endings.end(), wanted) != language.endings.end())
        return is_regular_file(file) ? &language : nullptr;
    }
  }
  return nullptr;
}

const Language* language_to_build(const std::string& file) {
  const Language* const language = language_by_ending(file);
  return language != nullptr && runs_by_itself(file) ? nullptr : language;
}

}  // namespace lilypad::app
