#include "building/languages.hpp"

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "building/tools.hpp"
#include "files/files.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/program_files.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/source_endings.hpp"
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

}  // namespace

Builder builder_by_ending(const std::string& file) {
  const std::map<Language, Builder> builders{{Language::c, build_c},
                                             {Language::cpp, build_cpp},
                                             {Language::java, build_java},
                                             {Language::pascal, build_pascal},
                                             {Language::python, build_python}};
  const auto found =
      builders.find(language_by_ending(name_of(path_of(file).extension())).value_or(Language::other));
  return found != builders.end() && is_regular_file(file) ? found->second : nullptr;
}

Builder builder_needed(const std::string& file) {
  const Builder builder = builder_by_ending(file);
  // A bare name would be looked for on PATH.
  if (builder == nullptr || !find_program(absolute_name(file))) return builder;
  // On some disks every file is executable, and a first line that ends in CR names no interpreter.
  const std::string line = script_line_of(file);
  return line.empty() || contains(line, "\r") ? builder : nullptr;
}

}  // namespace lilypad::app
