#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "files/files.hpp"
#include "model/problem.hpp"
#include "running/program_options.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

void set_output_file(Options& options, const std::string& name) {
  if (name.empty()) throw UsageError("a file name");
  options.output_file = name;
}

std::string reopen(const std::string& file, const std::string& mode_and_stream) {
  return "  if (!std::freopen(\"" + file + "\", " + mode_and_stream + ")) return 1;\n";
}

/// Every release starts the second line of a bundle with this.
constexpr const char* bundle_mark = "// Made by lilypad ";

void refuse_to_replace_other_text(const std::string& file) {
  if (size_of_file(file) == 0) return;
  constexpr std::size_t longest_heading = 1000;
  const std::string start = read_file(file, longest_heading);
  const std::vector<std::string_view> lines = split(start, '\n');
  if (lines.size() > 1 && starts_with(lines[1], bundle_mark)) return;
  throw std::runtime_error(
      printable(file) +
      ": this file is not an earlier bundle, so it is left as it was; give --out another name");
}

int bundle(const Options& options) {
  const Problem& problem = options.problem();
  const std::optional<FileNames>& files = options.program.files;
  std::string text = submissions().at(problem.name);
  std::string origin = bundle_mark + (LILYPAD_VERSION ": lilypad bundle -p " + problem.name);
  if (files) {
    origin += " --files " + files->as_option();
    text.insert(text.find("#include"), "#include <cstdio>\n");
    const std::string main = "int main() {\n";
    text.insert(text.find(main) + main.size(),
                reopen(files->input, "\"r\", stdin") + reopen(files->output, "\"w\", stdout"));
  }
  text.insert(text.find('\n'), '\n' + origin);
  if (options.output_file.value_or("-") == "-") {
    print(text);
  } else {
    refuse_to_replace_other_text(*options.output_file);
    write_whole_files({{*options.output_file, text}});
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
      {"--out", "FILE", "write it there; only an earlier bundle is replaced", set_output_file}};
  command.run = bundle;
  return command;
}

}  // namespace lilypad::app
