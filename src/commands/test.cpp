#include <filesystem>
#include <string>

#include "building/languages.hpp"
#include "commands/case_tester.hpp"
#include "commands/command.hpp"
#include "commands/options.hpp"
#include "diagnosing/test_summary.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "judging/case_folder.hpp"
#include "judging/case_text.hpp"
#include "judging/lone_file.hpp"
#include "model/problem.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

void set_skip_overflow(Options& options, const std::string& name) {
  if (lower_case(name) != "overflow") throw UsageError("overflow");
  options.skip_overflow = true;
}

/// A COMMAND whose -- was lost would otherwise be passed over, and only lilypad itself would be tested.
void refuse_program_among_paths(const Options& options) {
  for (const std::string& path : options.operands) {
    const bool is_program =
        builder_by_ending(path) != nullptr || is_program_file(path_of(absolute_name(path)));
    // A COMMAND such as python3 is no file here. The first word is a PATH, even if it is missing.
    const bool is_command = &path != options.operands.data() && is_missing(path) &&
                            (find_program(path) || path_of(path).filename() == "a.out");
    if (is_program || is_command)
      throw UsageError("unexpected argument " + quote(path) + "; a COMMAND goes after --");
  }
}

int test(const Options& options) {
  if (options.program.command.empty()) {
    if (options.program.files) throw UsageError("--files needs a COMMAND, after --");
    if (options.program.memory_limit_mebibytes) throw UsageError("--memory-limit needs a COMMAND, after --");
    refuse_program_among_paths(options);
  }
  const FoundCases found = find_cases(
      options.operands,
      [&](const std::filesystem::path& folder) -> const Problem& {
        return *problem_of_cases(options, folder).problem;
      },
      options.program.command.empty() ? UnderTest::files : UnderTest::program);
  for (const std::string& folder : found.empty_folders)
    report("lilypad: " + printable(folder) + ": no cases, such as 1.in with 1.out");
  TestSummary summary{{options.program.memory_limit_mebibytes}};
  CaseTester tester(options, found.cases, summary);
  for (const CaseFiles& files : found.cases) tester.run_and_report(files);
  for (const ListedFile& file : found.doubtful_files) tester.note_doubtful_file(file);
  if (found.empty_folders.empty() && summary.skipped == found.cases.size())
    report(found.cases.empty() ? "lilypad: none of the PATHs is a case" : "lilypad: every case was skipped");
  if (found.cases.empty()) report("lilypad: 'lilypad stress -- COMMAND' needs no cases, as it makes its own");
  print(summary_text(summary));
  return found.empty_folders.empty() && summary.passed > 0 && summary.failed == 0 ? 0 : 1;
}

}  // namespace

Command test_command() {
  Command command;
  command.name = "test";
  command.summary = "run cases through this solver or yours";
  command.details =
      "A PATH is a folder or a file. Two files whose paths differ by a word, such as\n"
      "1.in and 1.out, are a case. An input with no answer file is one too: COMMAND is\n"
      "judged against lilypad's own answer, and with no COMMAND it fails. A damaged\n"
      "file that is named like a case's fails, and files that stay in doubt are listed.\n"
      "Without -p, the nearest folder that is named after a problem chooses it. COMMAND\n"
      "is a program and its arguments, or one source file in C, C++, Java, Pascal or\n"
      "Python. The exit status is 0 if every folder had a case, some case was run, and\n"
      "none failed.\n";
  command.operands = {"PATH..."};
  command.program = Command::Program::optional;
  command.options = {
      problem_option,
      time_limit_option,
      memory_limit_option,
      files_option,
      {"--skip", "overflow", "leave out cases whose count is past 63 bits", set_skip_overflow}};
  command.run = test;
  return command;
}

}  // namespace lilypad::app
