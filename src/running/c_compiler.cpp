#include "running/c_compiler.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "running/process.hpp"
#include "running/tools.hpp"
#include "system/paths.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

constexpr const char* judge_macro = "-DONLINE_JUDGE";
constexpr const char* catch_all_header = "bits/stdc++.h";

/// GCC's bits/stdc++.h includes the whole standard library. These are its parts that contests have a use for.
constexpr const char* standard_headers =
    "algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono cinttypes "
    "climits clocale cmath compare complex concepts csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib "
    "cstring ctime cwchar cwctype deque exception format forward_list fstream functional future "
    "initializer_list iomanip ios iostream istream iterator limits list locale map memory mutex new "
    "numbers numeric optional ostream queue random ranges ratio regex set span sstream stack stdexcept "
    "streambuf string string_view thread tuple type_traits typeinfo unordered_map unordered_set utility "
    "valarray variant vector";

/// Writes a bits/stdc++.h for libraries that lack one, as libc++ does.
void write_catch_all_header(const ScratchFolder& scratch) {
  std::string text;
  for (const std::string_view name : split(standard_headers, ' '))
    text.append("#if __has_include(<")
        .append(name)
        .append(">)\n#include <")
        .append(name)
        .append(">\n#endif\n");
  scratch.fresh_folder("include/bits");
  write_file(scratch.file("include/") + catch_all_header, text);
}

/// Splits the value of CC or CXX at spaces. Quotes group words, and are dropped if they start a word or hold
/// a space, so -DNAME="value" keeps them. A backslash escapes only a space, as Windows has it in paths.
Arguments split_command(std::string_view line) {
  Arguments words{""};
  for (std::size_t place = 0; place < line.size(); ++place) {
    const char character = line[place];
    const std::size_t closing =
        character == '"' || character == '\'' ? line.find(character, place + 1) : std::string::npos;
    if (closing != std::string::npos) {
      const std::string_view inside = line.substr(place + 1, closing - place - 1);
      words.back() +=
          words.back().empty() || contains(inside, " ") ? inside : line.substr(place, closing + 1 - place);
      place = closing;
    } else if (line.substr(place, 2) == "\\ ") {
      words.back() += line[++place];
    } else if (character == ' ') {
      words.emplace_back();
    } else {
      words.back() += character;
    }
  }
  words.erase(std::remove(words.begin(), words.end(), ""), words.end());
  return words;
}

/// CXX and CC may have options after the compiler, or a launcher before it.
Arguments find_compiler(CLanguage language, const std::string& source) {
  const std::string variable = compiler_variable(language);
  const std::string chosen = environment_variable(variable.c_str());
  Arguments words = find_program(chosen) ? Arguments{chosen} : split_command(chosen);
  if (words.empty()) {
    return {first_installed(
        language == CLanguage::c ? Arguments{"cc", "gcc", "clang"} : Arguments{"c++", "g++", "clang++"},
        "to build " + printable(source) + "; install a compiler, or name one in " + variable)};
  }
  if (!find_program(words[0]))
    throw std::runtime_error("cannot find the compiler '" + printable(words[0]) + "', which " + variable +
                             " names");
  return words;
}

Arguments language_option(CLanguage language) { return {"-x", language == CLanguage::c ? "c" : "c++"}; }

}  // namespace

const char* compiler_variable(CLanguage language) { return language == CLanguage::c ? "CC" : "CXX"; }

CCompiler::CCompiler(CLanguage language, const std::string& source, const ScratchFolder& scratch)
    : language_(language), scratch_(scratch), command_(find_compiler(language, source)) {
  if (language == CLanguage::cpp) write_catch_all_header(scratch);
}

Run CCompiler::build(const std::string& source, const Arguments& options, const std::string& program,
                     const std::function<void()>& meanwhile) const {
  ProcessSpec spec;
  Arguments arguments = options + Arguments{judge_macro};
  // The compiler looks in a folder from -idirafter last, so it takes its own header if it has one.
  if (language_ == CLanguage::cpp) arguments = arguments + Arguments{"-idirafter", scratch_.file("include")};
  if (!survives_as_argument(source)) {
    // The compiler could not open it by name. It looks for what standard input includes in its current
    // folder.
    arguments = arguments + language_option(language_) + Arguments{"-"};
    spec.input_file = source;
    spec.folder = name_of(path_of(absolute_name(source)).parent_path());
  } else {
    // GCC does not know endings such as .Cpp. A .c file gets no -x, so that CC=g++ builds it as C++.
    if (language_ == CLanguage::cpp) arguments = arguments + language_option(language_);
    arguments.push_back(as_operand(source));
  }
  arguments =
      arguments + Arguments{"-o", program} + link_options([&] { return run({"-dumpmachine"}).output; });
  spec.command = command_ + arguments;
  Run first = run_tool(spec, scratch_, meanwhile);
  if (first.succeeded() || first.was_killed() || !defaults_to_cpp98()) return first;
  spec.command =
      command_ + Arguments{"-std=gnu++14"} + arguments;  // This is Luogu's default, and a bundle needs it.
  return run_tool(spec, scratch_);
}

bool CCompiler::accepts(const Arguments& options) const { return preprocess_nothing(options).succeeded(); }

bool CCompiler::uses_libcxx() const {
  return contains(preprocess_nothing({"-include", "cstddef"}).output, "_LIBCPP_VERSION");
}

Arguments CCompiler::static_link_options() const {
  // Before glibc 2.34, a program with threads needs one of these options, and crashes if it is linked
  // statically.
  const auto enables_threads = [](const std::string& word) {
    return contains(word, "pthread") || contains(word, "openmp");
  };
  // A compiler prints the bare name if it has no such file.
  const auto has_library = [&](const std::string& name) {
    return contains(run({"-print-file-name=" + name}).output, "/");
  };
  const bool can_link = std::none_of(command_.begin(), command_.end(), enables_threads) &&
                        has_library("libc.a") && (language_ == CLanguage::c || has_library("libstdc++.a"));
  return can_link ? Arguments{"-static"} : Arguments{};
}

Arguments CCompiler::command_for_user(const std::string& source, const Arguments& options) const {
  if (contains(read_file(source), catch_all_header) && !accepts({"-include", catch_all_header})) return {};
  const Arguments language =
      language_ == CLanguage::cpp && !ends_with(source, ".cpp") ? language_option(language_) : Arguments{};
  return command_ + options + Arguments{judge_macro} + language + Arguments{as_operand(source)} +
         (language_ == CLanguage::c ? Arguments{"-lm"} : Arguments{});
}

std::string CCompiler::advice_on_standards() const {
  return std::string("to build it under another language standard, set ") +
         (language_ == CLanguage::c ? "CC='gcc -std=gnu89'" : "CXX='g++ -std=gnu++98'") + " or the like";
}

Run CCompiler::run(const Arguments& arguments) const { return run_tool({command_ + arguments}, scratch_); }

Run CCompiler::preprocess_nothing(const Arguments& options) const {
  return run(options + Arguments{"-dM", "-E"} + language_option(language_) + Arguments{"-"});
}

/// GCC's default was C++98 before version 6. This returns false if the user has chosen a standard.
bool CCompiler::defaults_to_cpp98() const {
  const auto names_a_standard = [](const std::string& word) { return starts_with(word, "-std="); };
  return language_ == CLanguage::cpp && std::none_of(command_.begin(), command_.end(), names_a_standard) &&
         contains(preprocess_nothing({}).output, "__cplusplus 199711L");
}

}  // namespace lilypad::app
