#include "building/c_compiler.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

/// GCC's bits/stdc++.h includes the whole standard library. These are its parts that contests have a use for.
constexpr const char* standard_headers =
    "algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono cinttypes "
    "climits clocale cmath compare complex concepts csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib "
    "cstring ctime cwchar cwctype deque exception format forward_list fstream functional future "
    "initializer_list iomanip ios iostream istream iterator limits list locale map memory mutex new "
    "numbers numeric optional ostream queue random ranges ratio regex set span sstream stack stdexcept "
    "streambuf string string_view thread tuple type_traits typeinfo unordered_map unordered_set utility "
    "valarray variant vector";

/// Contest code calls two of GCC's internal functions. libc++ has no __lg, and its __gcd refuses signed
/// numbers.
constexpr const char* gcc_functions = R"(#if __cplusplus < 201103L
#define constexpr
#endif
#define __gcd __lilypad_gcd
#define __lg __lilypad_lg
namespace std {
template <class T> constexpr T __gcd(T one, T other) { return other == 0 ? one : T(__gcd<T>(other, one % other)); }
template <class T> constexpr T __lg(T number) { return T(63 - __builtin_clzll(number)); }
}
#undef constexpr
)";

/// Writes a bits/stdc++.h for libraries that lack one, as libc++ does.
void write_catch_all_header(const ScratchFolder& scratch) {
  std::string text = "#pragma once\n";
  for (const std::string_view name : split(standard_headers, ' '))
    text += replaced("#if __has_include(<NAME>)\n#include <NAME>\n#endif\n", "NAME", name);
  scratch.fresh_folder("include/bits");
  write_file(scratch.file("include/bits/stdc++.h"), text + gcc_functions);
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

}  // namespace

const char* compiler_variable(CLanguage language) { return language == CLanguage::c ? "CC" : "CXX"; }

CCompiler::CCompiler(CLanguage language, std::string source, const ScratchFolder& scratch)
    : language_(language),
      source_(std::move(source)),
      source_file_{name_of(path_of(source_).filename()), read_file(source_)},
      scratch_(&scratch),
      command_(find_compiler(language, source_)) {
  if (language == CLanguage::cpp) write_catch_all_header(scratch);
}

bool CCompiler::has_source_changed() const {
  return !is_regular_file(source_) || read_file(source_) != source_file_.text;
}

std::string CCompiler::shell_setting() const {
  const std::string value = environment_variable(compiler_variable(language_));
  return value.empty() ? "" : variable_prefix(compiler_variable(language_), value);
}

bool CCompiler::has_option(const std::string& start) const {
  return std::any_of(command_.begin(), command_.end(),
                     [&](const std::string& word) { return starts_with(word, start); });
}

CCompiler CCompiler::with_standard(const std::string& standard) const {
  CCompiler other = *this;
  other.command_.clear();
  for (const std::string& word : command_) {
    if (!starts_with(word, "-std=")) other.command_.push_back(word);
  }
  other.command_.push_back("-std=" + standard);
  return other;
}

StartedCommand CCompiler::start(const Arguments& arguments) const {
  ProcessSpec spec;
  Arguments source{as_operand(source_)};
  if (!survives_as_argument(source_)) {
    // The compiler could not open it by name. It looks for what standard input includes in its current
    // folder.
    source = {"-"};
    spec.input_file = source_;
    spec.folder = name_of(path_of(absolute_name(source_)).parent_path());
  }
  // GCC does not know endings such as .Cpp. A .c file gets no -x, so that CC=g++ builds it as C++.
  if (language_ == CLanguage::cpp || !spec.input_file.empty())
    source = concatenated({language_option(), source});
  // The compiler looks in a folder from -idirafter last, so it takes its own header if it has one.
  spec.command = concatenated(
      {command_, {"-DONLINE_JUDGE", "-idirafter", scratch_->file("include")}, source, arguments});
  return start_tool(spec, *scratch_);
}

Run CCompiler::run(const Arguments& arguments) const {
  return start_tool({concatenated({command_, arguments})}, *scratch_).wait();
}

Arguments CCompiler::linking(const std::string& program) const {
  return concatenated({{"-o", program}, link_options([&] { return run({"-dumpmachine"}).output; })});
}

Macros CCompiler::read_macros(const Arguments& options) const {
  const Arguments library = language_ == CLanguage::cpp ? Arguments{"-include", "cstddef"} : Arguments{};
  const Run preprocessor = run(concatenated({options, library, {"-dM", "-E"}, language_option(), {"-"}}));
  if (!preprocessor.succeeded()) return {};
  Macros macros;
  for (const std::string_view line : split(preprocessor.output, '\n')) {
    // The words are "#define", the name and the value.
    const std::vector<std::string_view> words = split(line, ' ');
    if (words.size() > 2) macros[std::string(words[1])] = std::atoll(std::string(words[2]).c_str());
  }
  return macros;
}

}  // namespace lilypad::app
