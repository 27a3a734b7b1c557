#include "running/building.hpp"

#include <algorithm>

#include "io/ascii.hpp"
#include "io/escaping.hpp"
#include "io/files.hpp"
#include "io/paths.hpp"
#include "io/wording.hpp"
#include "running/process.hpp"

namespace lilypad::app {
namespace {

constexpr Seconds build_time_limit{120};

/// Valid as C and as C++. A leak is no fault in a contest, but a failed assertion has a line worth knowing.
constexpr const char* sanitizer_settings = R"(#ifdef __cplusplus
extern "C"
#endif
const char* __asan_default_options(void) { return "detect_leaks=0:handle_abort=1:print_legend=0"; }
)";

Words first_found(const Words& names, const std::string& purpose) {
  for (const std::string& name : names) {
    if (find_program(name)) return {name};
  }
  throw std::runtime_error("found none of " + joined(names, ", ") + ' ' + purpose);
}

/// CXX and CC may have options after the compiler, or a launcher before it.
Words compiler_for(const std::string& source, Language language) {
  const std::string variable = language == Language::c ? "CC" : "CXX";
  const std::string chosen = environment_variable(variable.c_str());
  if (find_program(chosen)) return {chosen};
  Words words;
  for (const std::string_view word : split(chosen, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  if (words.empty()) {
    return first_found(language == Language::c ? Words{"cc", "gcc", "clang"} : Words{"c++", "g++", "clang++"},
                       "to build " + printable(source) + "; install a compiler, or name one in " + variable);
  }
  if (!find_program(words[0]))
    throw std::runtime_error("cannot find the compiler '" + printable(words[0]) + "', which " + variable +
                             " names");
  return words;
}

/// So that no tool takes the name for an option, or for a file of options.
std::string as_operand(const std::string& file) {
  return file[0] == '-' || file[0] == '@' ? "./" + file : file;
}

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Run run_tool(Words command, const ScratchFolder& scratch) {
  write_file(scratch.file("nothing"), "");
  return run_command({std::move(command), scratch.file("nothing"), build_time_limit});
}

/// As GCC before version 6 does. False if the user has chosen a standard.
bool defaults_to_cpp98(const Words& compiler, const ScratchFolder& scratch) {
  const auto names_a_standard = [](const std::string& word) { return word.rfind("-std=", 0) == 0; };
  if (std::any_of(compiler.begin(), compiler.end(), names_a_standard)) return false;
  const std::string macros = run_tool(compiler + Words{"-dM", "-E", "-x", "c++", "-"}, scratch).output;
  return macros.find("__cplusplus 199711L") != std::string::npos;
}

Run compile(const std::string& source, Language language, const Words& options, const std::string& program,
            const ScratchFolder& scratch) {
  const auto build = [&](const Words& start) {
    const Words before = start + options + Words{"-DONLINE_JUDGE"};
    const Words after = Words{"-o", program} +
                        link_options([&] { return run_tool(start + Words{"-dumpmachine"}, scratch).output; });
    if (survives_as_argument(source)) return run_tool(before + Words{as_operand(source)} + after, scratch);
    // The compiler could not open it by name. What standard input includes is sought in the current folder.
    return run_command({before + Words{"-x", language == Language::c ? "c" : "c++", "-"} + after, source,
                        build_time_limit, name_of(path_of(absolute_name(source)).parent_path())});
  };
  const Words compiler = compiler_for(source, language);
  Run run = build(compiler);
  const bool rejected = run.process.kind == ProcessResult::Kind::exited && !run.succeeded();
  if (rejected && language == Language::cpp && defaults_to_cpp98(compiler, scratch))
    return build(compiler + Words{"-std=gnu++14"});  // Luogu's default, and what a bundle needs.
  return run;
}

}  // namespace

std::optional<Language> language_of(const std::string& file) {
  const std::string ending = lower_case(name_of(path_of(file).extension()));
  std::optional<Language> language;
  if (ending == ".c") language = Language::c;
  if (ending == ".cpp" || ending == ".cc" || ending == ".cxx") language = Language::cpp;
  if (ending == ".py") language = Language::python;
  if (!language || !is_regular_file(file)) return std::nullopt;
  if (!find_program(file)) return language;
  // On some disks every file is executable, and a first line that ends in CR names no interpreter.
  const std::string start = read_file(file, 0);
  const bool is_script = start.rfind("#!", 0) == 0 && start.find('\r') >= start.find('\n');
  return is_script ? std::nullopt : language;
}

Words command_for(const std::string& source, Language language, const ScratchFolder& scratch) {
  if (language == Language::python)
    return {first_found(python_names(), "to run " + printable(source))[0], as_operand(source)};
  const std::string program =
      scratch.file("program.exe");  // Windows needs the ending, and no system minds it.
  const Run run = compile(source, language, {"-O2"}, program, scratch);
  if (run.succeeded()) return {program};
  constexpr std::size_t most_lines = 20;
  const std::string messages = run.output + run.errors;
  const std::vector<std::string_view> lines = split(messages, '\n');
  // Warnings may come first, and one error often causes the rest.
  const auto is_error = [](std::string_view line) { return line.find("error: ") != std::string_view::npos; };
  auto line = std::find_if(lines.begin(), lines.end(), is_error);
  if (lines.size() <= most_lines || line == lines.end()) line = lines.begin();
  for (std::size_t shown = 0; shown < most_lines && line != lines.end(); ++shown, ++line) {
    if (!line->empty()) report(printable(line->substr(0, line->find_last_not_of('\r') + 1)));
  }
  throw std::runtime_error(printable(source) + (run.process.kind == ProcessResult::Kind::killed
                                                    ? ": the compiler did not finish"
                                                    : ": compile error"));
}

Words sanitized_command_for(const std::string& source, Language language, const ScratchFolder& scratch) {
  const std::string settings = scratch.file(language == Language::c ? "settings.c" : "settings.cpp");
  write_file(settings, sanitizer_settings);
  const std::string program = scratch.file("sanitized.exe");
  const Run run =
      compile(source, language, {"-O0", "-g", "-fsanitize=address,undefined", settings}, program, scratch);
  return run.succeeded() ? Words{program} : Words{};
}

}  // namespace lilypad::app
