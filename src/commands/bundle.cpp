#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "commands/submissions.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "model/problem.hpp"
#include "running/program_options.hpp"
#include "text/ascii.hpp"
#include "text/checksum.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

void set_output_file(Options& options, const std::string& name) {
  if (name.empty()) throw UsageError("a file name");
  options.output_file = name;
}

/// The names are plain, so they need no escapes in a string literal.
std::string statements_that_open(const FileNames& files) {
  const std::string statements =
      R"(  if (!std::freopen("<input>", "r", stdin) || !std::freopen("<output>", "w", stdout)) {
    std::cerr << "Expected to read the file <input>, and to write <output>.\n";
    return 1;
  }
)";
  return replaced(replaced(statements, "<input>", files.input), "<output>", files.output);
}

bool is_unedited_bundle(const std::string& text) {
  return starts_with(text, "//") && has_right_checksum(text);
}

int bundle(const Options& options) {
  const Problem& problem = options.problem();
  const std::optional<FileNames>& files = options.program.files;
  std::string text = submissions().at(problem.name);
  std::string command = "lilypad bundle -p " + problem.name;
  if (files) {
    command += " --files " + files->as_option();
    text.insert(text.find("#include"), "#include <cstdio>\n");
    const std::string main = "int main() {\n";
    text.insert(text.find(main) + main.size(), statements_that_open(*files));
  }
  const std::string origin = "\n// Made by lilypad " LILYPAD_VERSION;
  const std::size_t end_of_title = text.find('\n');
  text = with_checksum(text.insert(end_of_title, origin + ": " + command), end_of_title + origin.size());
  const std::string file = options.output_file.value_or("-");
  if (file == "-") {
    print(text);
  } else if (is_safe_to_replace(file, is_unedited_bundle)) {
    write_whole_files({{file, text}});
  } else {
    throw std::runtime_error(printable(file) +
                             ": this file is not an unedited bundle, so it is left as it was; remove it, or "
                             "give --out another name");
  }
  return 0;
}

}  // namespace

Command bundle_command() {
  Command command;
  command.name = "bundle";
  command.summary = "print one source file to submit to a judge";
  command.details =
      "The file builds as C++98 and later, and takes inputs up to the judge's limits.\n"
      "Without --files, it reads standard input.\n";
  command.options = {
      problem_option,
      files_option,
      {"--out", "FILE", "write it there; only an unedited bundle is replaced", set_output_file}};
  command.run = bundle;
  return command;
}

}  // namespace lilypad::app
