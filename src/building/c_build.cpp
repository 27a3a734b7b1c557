/// Builds a C or C++ source file, and after a compile error looks for a language standard that accepts it.
#include <string>
#include <utility>
#include <vector>

#include "building/c_compiler.hpp"
#include "building/languages.hpp"
#include "building/tools.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

// These are values of the macro __cplusplus.
constexpr int cpp98 = 199711;
constexpr int cpp20 = 202002;

/// Loading shared libraries would be almost half of a short run, so many runs are worth linking statically.
/// The user's own options may rule that out, as a sanitizer does. Some systems lack the libraries.
Run build_program(const CCompiler& compiler, const std::string& program, Workload workload) {
  // A report may show these warnings, but they must not fail the build.
  const Arguments options =
      compiler.has_option("-Werror") ? Arguments{"-O2"} : Arguments{"-O2", "-Wformat", "-Wuninitialized"};
  if (workload == Workload::few_runs || compiler.has_option("-") || compiler.has_option("@"))
    return compiler.start(concatenated({options, compiler.linking(program)})).wait();
  const std::string object = compiler.scratch().file("program.o");
  Run run = compiler.start(concatenated({options, {"-c", "-o", object}})).wait();
  if (!run.succeeded()) return run;
  const Arguments linking = concatenated({{object}, compiler.linking(program)});
  if (compiler.run(concatenated({linking, {"-static"}})).succeeded()) return run;
  const Run linker = compiler.run(linking);
  return linker.succeeded() ? run : linker;
}

/// Returns a setting of CC or CXX with which the source has been built, or an empty string. The standards are
/// checked at once and for syntax only, which keeps the wait after a typo short.
std::string advice_on_standards(const CCompiler& compiler, Macros macros) {
  std::vector<std::string> standards{"gnu++20", "gnu++11", "gnu++98"};
  if (macros["__cplusplus"] >= cpp20) standards = {"gnu++2b", "gnu++17", "gnu++98"};
  if (compiler.language() == CLanguage::c) standards = {"gnu89", "gnu11", "gnu2x"};
  std::vector<std::pair<CCompiler, StartedCommand>> trials;
  for (const std::string& standard : standards) {
    const CCompiler other = compiler.with_standard(standard);
    trials.emplace_back(other, other.start({"-fsyntax-only"}));
  }
  for (auto& [other, check] : trials) {
    if (!check.wait().succeeded()) continue;
    // The error may be the linker's, which no check of the syntax shows.
    if (!build_program(other, other.scratch().file("trial.exe"), Workload::few_runs).succeeded()) break;
    return std::string("it builds under another language standard, with ") +
           compiler_variable(other.language()) + '=' + shell_line({shell_line(other.command())});
  }
  return "";
}

Build build_with(CLanguage language, const BuildRequest& request) {
  CCompiler compiler(language, request.source, request.scratch);
  // Windows needs the ending, and no other system minds it.
  const std::string program = compiler.scratch().file("program.exe");
  const auto compile = [&] {
    request.before_compiling(compiler);
    return build_program(compiler, program, request.workload);
  };
  Run run = compile();
  if (run.was_killed()) fail_to_compile(compiler.source(), run);
  if (!run.succeeded()) {
    Macros macros = compiler.read_macros();
    // GCC's default was C++98 before version 6. Luogu's is C++14.
    if (macros["__cplusplus"] == cpp98 && !compiler.has_option("-std=")) {
      compiler = compiler.with_standard("gnu++14");
      run = compile();
    }
    if (!run.succeeded()) fail_to_compile(compiler.source(), run, advice_on_standards(compiler, macros));
  }
  return {{program}, compiler, run.errors};
}

}  // namespace

Build build_c(const BuildRequest& request) { return build_with(CLanguage::c, request); }

Build build_cpp(const BuildRequest& request) { return build_with(CLanguage::cpp, request); }

}  // namespace lilypad::app
