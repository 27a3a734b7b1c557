/// `test` leaves no case unseen: for every layout and any one slip, it fails or still runs every case.
#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "helpers/shell.hpp"
#include "judging/case_folder.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

namespace fs = std::filesystem;

/// These are the paths of an input and of its answer, with a % where the case's name goes.
using CaseLayout = std::pair<std::string, std::string>;

const std::vector<CaseLayout> case_layouts{{"%.in", "%.out"},
                                           {"%.in", "%.ans"},
                                           {"%.inp", "%.out"},
                                           {"%.dat", "%.ans"},
                                           {"%.in.txt", "%.out.txt"},
                                           {"I.%", "O.%"},
                                           {"input%.txt", "output%.txt"},
                                           {"input%", "output%"},
                                           {"input_%.txt", "output_%.txt"},
                                           {"input%.csv", "answer%.csv"},
                                           {"in%.txt", "ans%.txt"},
                                           {"sample_input_%", "sample_output_%"},
                                           {"pond.in.%", "pond.out.%"},
                                           {"%/NAME.INP", "%/NAME.OUT"},
                                           {"%/input.txt", "%/output.txt"},
                                           {"in/%.txt", "out/%.txt"},
                                           {"in/%.in", "out/%.out"},
                                           {"inputs/%.txt", "outputs/%.txt"},
                                           {"input/input%.txt", "output/output%.txt"},
                                           {"%", "%.a"}};

/// Some of these names have a word of their own in them, or make one with their layout.
const std::vector<std::vector<std::string>> case_namings{{"1", "02", "10"},
                                                         {"Large", "Min", "NoAnswer"},
                                                         {"large", "min", "outside"},
                                                         {"a", "b", "c"},
                                                         {"I", "O", "P"}};

/// A slip takes a file's path, and returns its new one, or an empty one if the file is lost.
const std::map<std::string, std::function<fs::path(const fs::path&)>> renaming_slips{
    {"lost", [](const fs::path&) { return fs::path(); }},
    {"with .txt added", [](const fs::path& file) { return file.string() + ".txt"; }},
    {"left as a backup", [](const fs::path& file) { return file.string() + '~'; }},
    {"with a space added", [](const fs::path& file) { return file.string() + ' '; }},
    {"with another ending", [](fs::path file) { return file.replace_extension(".otu"); }},
    {"misnamed", [](const fs::path& file) { return file.parent_path() / ('7' + file.filename().string()); }},
    {"hidden", [](const fs::path& file) { return file.parent_path() / ('.' + file.filename().string()); }},
    {"in capitals",
     [](const fs::path& file) {
       std::string name = file.filename();
       for (char& letter : name)
         letter = 'a' <= letter && letter <= 'z' ? static_cast<char>(letter - 32) : letter;
       return file.parent_path() / name;
     }},
    {"moved", [](const fs::path& file) { return file.parent_path() / "moved" / file.filename(); }}};

const std::map<std::string, std::function<void(const fs::path&)>> replacing_slips{
    {"emptied", [](const fs::path& file) { fs::resize_file(file, 0); }},
    {"a broken link", [](const fs::path& file) { fs::remove(file), fs::create_symlink("gone", file); }},
    {"a folder", [](const fs::path& file) { fs::remove(file), fs::create_directory(file); }}};

class CaseLayouts : public Shell, public testing::WithParamInterface<CaseLayout> {
 protected:
  static std::string input_of(const std::string& name) {
    return "d/" + app::replaced(GetParam().first, "%", name);
  }
  static std::string answer_of(const std::string& name) {
    return "d/" + app::replaced(GetParam().second, "%", name);
  }

  /// Each case has an answer of its own, so a false pair fails.
  void write_cases(const std::vector<std::string>& names) const {
    fs::remove_all(folder / "d");
    for (std::size_t index = 0; index < names.size(); ++index) {
      write(input_of(names[index]), "1 " + std::to_string(index + 1) + '\n');
      write(answer_of(names[index]), std::to_string(index + 1) + '\n');
    }
  }

  /// Nothing but its partner tells inlarge.txt from info.txt, or Polygon's input large from a Makefile.
  static bool can_be_known_alone(const std::string& name) {
    if (GetParam().first == "%") return app::all_digits(name);
    return GetParam().first != "in%.txt" || name.size() == 1 || name[0] < 'a';
  }

  /// This calls the search itself, as it is made thousands of times.
  void expect_failure_or_every_case(const std::string& slip) const {
    std::vector<std::string> pattern;
    for (const std::string& name : app::names_in(folder / "d")) {
      if (name[0] != '.') pattern.push_back(folder / "d" / name);
    }
    for (const std::vector<std::string>& paths : {{folder / "d"}, pattern}) {
      const app::FoundCases found = app::find_cases(paths);
      std::set<std::string> texts;
      for (const app::CaseFiles& files : found.cases) {
        const bool is_whole = app::is_regular_file(files.input) && app::is_regular_file(files.answer);
        texts.insert(is_whole ? contents(files.input) + contents(files.answer) : "a file is missing");
      }
      const std::set<std::string> every_case{"1 1\n1\n", "1 2\n2\n", "1 3\n3\n"};
      const bool has_failing_case =
          !std::includes(every_case.begin(), every_case.end(), texts.begin(), texts.end());
      EXPECT_TRUE(has_failing_case || texts == every_case) << slip << ", with " << paths.size() << " PATHs";
    }
  }

  const fs::path folder = run("printf %s \"$PWD\"").output;
};

TEST_P(CaseLayouts, FailOrRunEveryCaseAfterAnyOneSlip) {
  for (const std::vector<std::string>& names : case_namings) {
    if (!can_be_known_alone(names[0])) continue;
    for (const std::string& file :
         {input_of(names[0]), answer_of(names[0]), input_of(names[2]), answer_of(names[2])}) {
      SCOPED_TRACE(file);
      for (const auto& [slip, new_path] : renaming_slips) {
        write_cases(names);
        const std::string text = read(file);
        fs::remove(folder / file);
        if (!new_path(file).empty()) write(new_path(file), text);
        expect_failure_or_every_case(slip);
      }
      for (const auto& [slip, replace] : replacing_slips) {
        write_cases(names);
        replace(folder / file);
        expect_failure_or_every_case(slip);
      }
    }
  }
}

TEST_P(CaseLayouts, NameAFileThatHasNoPartner) {
  for (const auto& [lost, left, reason] : {std::tuple{input_of("2"), answer_of("2"), "no input file"},
                                           {answer_of("2"), input_of("2"), "no answer file"}}) {
    write_cases({"1", "2"});
    fs::remove(folder / lost);
    const std::string output = run("lilypad test -p 143d d").output;
    EXPECT_TRUE(has(output, left + ": FAIL (0 ms)\n  143d: " + reason + '\n'));
    EXPECT_EQ(last_line(output), "1 passed, 1 failed\n");
  }
}

TEST_P(CaseLayouts, PassExactlyTheCasesAmongClutter) {
  const std::string program("\177ELF\2\1\1\0", 8);
  const std::map<std::string, std::string> clutter{
      {"README", "1 case"},     {"README.md", "# Cases"},      {"README.txt", "Cases"},
      {"main.cpp", "int main"}, {"input.h", "#pragma once"},   {"output.h", "#pragma once"},
      {"I.cpp", "int main"},    {"gen_input.py", "import os"}, {"gen_output.py", "import os"},
      {"a.out", program},       {"mine.out", program},         {"make_input", "#!/bin/sh"},
      {"old.in.bak", "1 1"},    {"old.out.bak", "7"},          {".1.in.swp", "7"}};
  for (const std::vector<std::string>& names : case_namings) {
    write_cases(names);
    for (const std::string& file : {input_of(names[0]), answer_of(names[0])}) {
      for (const char* backup : {"~", ".bak", ".orig"}) write(file + backup, "7\n");
      for (const auto& [name, text] : clutter) {
        for (const fs::path& place : {fs::path(file).parent_path() / name, fs::path("d") / name}) {
          if (!fs::exists(folder / place)) write(place, text);
        }
      }
      if (app::ends_with(file, ".ans")) write(fs::path(file).replace_extension(".out"), "7\n");
    }
    for (const char* paths :
         {"d", "d/*", "\"$PWD\"/d/ ./d", "d -- lilypad -p 143d", "d/* -- lilypad -p 143d"}) {
      const Outcome outcome = run(std::string("lilypad test -p 143d --time-limit 60 ") + paths);
      EXPECT_EQ(last_line(outcome.output) + outcome.errors, "3 passed, 0 failed\n") << paths << '\n'
                                                                                    << outcome.output;
      EXPECT_EQ(outcome.status, 0);
    }
    for (const std::string& file : {input_of(names[1]), answer_of(names[1])}) {
      EXPECT_TRUE(has(run("lilypad test -p 143d " + file).output, input_of(names[1]) + ": ok"));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Each, CaseLayouts, testing::ValuesIn(case_layouts));

}  // namespace
}  // namespace lilypad::test
