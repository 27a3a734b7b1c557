/// `test` leaves no case unseen: in every layout it runs exactly the inputs, and after any one slip it fails,
/// names the file, or still runs them all.
#include <algorithm>
#include <cctype>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "files/folder_walk.hpp"
#include "helpers/shell.hpp"
#include "judging/case_folder.hpp"
#include "judging/lone_file.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

namespace fs = std::filesystem;

/// These are the paths of an input and of its answer, with a % where the case's name goes.
using CaseLayout = std::pair<std::string, std::string>;

const std::vector<CaseLayout> paired_layouts{{"%.in", "%.out"},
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
                                             {"%/input.txt", "%/expected_output.txt"},
                                             {"%", "%.a"}};

/// These have no answer files, or none that a known word would pair with its input.
const std::vector<CaseLayout> unpaired_layouts{{"%.in", ""},
                                               {"%", ""},
                                               {"%.txt", ""},
                                               {"tests/%.txt", ""},
                                               {"lily.in%", ""},
                                               {"%.stdin", ""},
                                               {"pond.in.%", ""},
                                               {"in%.txt", ""},
                                               {"%/input.txt", ""},
                                               {"inputs/%.txt", ""},
                                               {"out/%.md", ""},
                                               {"%.test", "%.res"},
                                               {"cases/%.txt", "expected/%.txt"},
                                               {"lily.in%", "lily.ou%"}};

using CaseNames = std::vector<std::string>;

const std::vector<CaseNames> plain_namings{{"1", "02", "10"},
                                           {"large", "min", "outside"},
                                           {"1", "large", "2big"},
                                           {"max_3", "4", "5x5"},
                                           {"a", "b", "d"}};

/// The added names have a word of their own, which only a true partner outweighs.
const std::vector<CaseNames> all_namings = [] {
  std::vector<CaseNames> namings = plain_namings;
  namings.insert(namings.end(), {{"Large", "Min", "NoAnswer"}, {"I", "O", "P"}});
  return namings;
}();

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

/// After these, there is no file that `test` looks at.
const std::set<std::string> slips_that_remove{"lost", "left as a backup", "hidden", "a folder"};

/// Each of these takes the place of an input's text.
const std::map<std::string, std::string> damaged_texts{
    {"below a title", "The first board\n1 1\n"},
    {"with merge markers", "<<<<<<< HEAD\n1 1\n=======\n1 7\n>>>>>>> other\n"},
    {"cut off", "1\n"},
    {"with a value too many", "1 1 1\n"},
    {"with a value out of range", "1 0\n"},
    {"emptied", ""}};

/// These have no line of only numbers.
const std::map<std::string, std::string> texts_without_data{
    {"a Git LFS pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 4\n"},
    {"with a letter for a digit", "1 l\n"}};

/// These may lie beside any case's file, even in both of the folders in/ and out/.
const std::map<std::string, std::string> clutter{
    {"README", "1 case"},        {"README.md", "# Cases"},     {"README.txt", "Cases"},
    {"input.h", "#pragma once"}, {"output.h", "#pragma once"}, {"old.in.bak", "1 1"},
    {"old.out.bak", "7"},        {".1.in.swp", "7"},           {".1.in", "1 1"}};

/// These may too, but as a PATH they are taken for a COMMAND that has lost its --.
const std::map<std::string, std::string> sources_and_programs{
    {"main.cpp", "int main"},       {"I.cpp", "int main"},      {"gen_input.py", "import os"},
    {"gen_output.py", "import os"}, {"a.out", "\177ELF\2\1\1"}, {"mine.out", "\177ELF\2\1\1"},
    {"make_input", "#!/bin/sh"}};

/// These have a word of a case's file, and only their text shows that they are none.
const std::map<std::string, std::string> misleading_files{
    {"cmake/config.h.in", "#cmakedefine X"}, {"nohup.out", "make: done"}, {"info.txt", "See above."}};

/// A program's saved output and logs may lie anywhere.
const std::map<std::string, std::string> saved_outputs{
    {"my.out", "7\n"}, {"my_output.txt", "7\n"}, {"output.log", ""}, {"run.log", "7\n"}};

/// A repository has these outside its folder of cases.
const std::map<std::string, std::string> repository_files{
    {"notes/bugs_in_spfa.txt", "A cell is queued twice.\n"},
    {"FencedIn/prob.txt", "Farmer John has 2 fences.\n"},
    {"out/build/x64-Debug/CMakeCache.txt", "# This is the cache."},
    {"VERSION", "1.4.0\n"},
    {"TODO", ""},
    {"scores.csv", "1,2,3\n"},
    {"lib/__init__.py", ""},
    {"2024/plan.txt", "1. Solve it.\n"}};

// The next two functions state the properties' exceptions. They do not ask the product, whose mistakes would
// otherwise narrow the tests too. Each takes one path of a layout, and a case's name.

/// Says whether the file ends in something other than nothing, .txt, a number, or a word such as .in or .a.
bool lacks_usual_ending(const std::string& path, const std::string& name) {
  if (app::ends_with(path, ".%")) return std::isdigit(name[0]) == 0 && name != "a";
  return std::set<std::string>{"lily.in%", "%.stdin", "%.test", "answer%.csv"}.count(path) != 0;
}

/// Says whether the file has no clear word of its own kind, as in 7.txt, inlarge.txt and pond.in.a.
bool lacks_word(const std::string& path, const std::string& name) {
  if (path == "in%.txt" || path == "ans%.txt") return name.size() > 1 && std::islower(name[0]) != 0;
  if (path == "pond.in.%") return name == "a";
  return std::set<std::string>{"%", "%.txt", "tests/%.txt", "cases/%.txt"}.count(path) != 0;
}

class CaseLayouts : public Shell, public testing::WithParamInterface<CaseLayout> {
 protected:
  static std::string input_of(const std::string& name) {
    return "d/" + app::replaced(GetParam().first, "%", name);
  }
  static std::string answer_of(const std::string& name) {
    return "d/" + app::replaced(GetParam().second, "%", name);
  }

  /// Each case has an answer of its own, so a false pair fails.
  void write_cases(const CaseNames& names) const {
    fs::remove_all(folder / "d");
    for (std::size_t index = 0; index < names.size(); ++index) {
      write(input_of(names[index]), "1 " + std::to_string(index + 1) + '\n');
      if (!GetParam().second.empty()) write(answer_of(names[index]), std::to_string(index + 1) + '\n');
    }
  }

  void write_beside_cases(const std::string& name, const std::map<std::string, std::string>& files) const {
    for (const fs::path case_file : {input_of(name), answer_of(name), std::string("d/")}) {
      for (const auto& [file, text] : files) {
        if (!fs::exists(folder / case_file.parent_path() / file)) write(case_file.parent_path() / file, text);
      }
    }
  }

  /// This calls the search itself, as it is made thousands of times.
  static app::FoundCases find_cases(const std::vector<std::string>& paths, app::UnderTest under_test) {
    return app::find_cases(
        paths, [](const fs::path&) -> const app::Problem& { return *app::find_problem("143d"); }, under_test);
  }

  /// Expects that with a COMMAND the file is run or fails, or else that it is named.
  void expect_a_case_or_a_doubt(const std::string& file, const std::string& slip) const {
    for (const std::vector<std::string>& paths : ways_to_give_paths()) {
      const app::FoundCases found = find_cases(paths, app::UnderTest::program);
      std::set<fs::path> seen;
      for (const app::CaseFiles& files : found.cases) seen.insert(files.name());
      for (const app::ListedFile& doubtful : found.doubtful_files) seen.insert(doubtful.shown);
      EXPECT_EQ(seen.count(folder / file), 1U)
          << file << ", " << slip << ", with " << paths.size() << " PATHs";
    }
  }

  /// Returns the folder d, what the shell makes of d/*, and every file below d.
  std::vector<std::vector<std::string>> ways_to_give_paths() const {
    std::vector<std::vector<std::string>> ways{{folder / "d"}, {}, {}};
    for (const std::string& name : app::names_in(folder / "d")) {
      if (name[0] != '.') ways[1].push_back(folder / "d" / name);
    }
    for (const fs::path& file : app::files_below(folder / "d")) ways[2].push_back(folder / "d" / file);
    return ways;
  }

  const fs::path folder = run("printf %s \"$PWD\"").output;
};

TEST_P(CaseLayouts, PassARightProgramAndCatchAWrongOneOnEveryInput) {
  for (const CaseNames& names : plain_namings) {
    write_cases(names);
    write_beside_cases(names[0], clutter);
    write_beside_cases(names[0], sources_and_programs);
    for (const auto& [name, text] : repository_files) write(name, text);
    for (const auto& [name, text] : misleading_files)
      write(fs::path(input_of(names[0])).parent_path() / name, text);
    for (const auto& [name, text] : saved_outputs) write("d/" + name, text);
    // A file of numbers that is given as a PATH and has no word, such as expected/a.txt, is taken for an
    // input.
    for (const std::string paths : {".", "d", "$(find d -type f ! -path 'd/expected/*')"}) {
      SCOPED_TRACE(paths);
      const std::string call = "lilypad test -p 143d --time-limit 60 " + paths;
      const Outcome right = run(call + " -- lilypad -p 143d");
      EXPECT_EQ(last_line(right.output) + right.errors, "3 passed, 0 failed\n") << right.output;
      EXPECT_EQ(right.status, 0);
      const Outcome wrong = run(call + " -- sed 's/.*/0/'");
      EXPECT_EQ(last_line(wrong.output), "0 passed, 3 failed\n") << wrong.output;
      for (const std::string& name : names) EXPECT_TRUE(has(wrong.output, input_of(name) + ": wrong answer"));
    }
  }
}

TEST_P(CaseLayouts, RunAnInputWhateverItIsRenamedTo) {
  for (const CaseNames& names : plain_namings) {
    for (const auto& [slip, new_path] : renaming_slips) {
      if (slips_that_remove.count(slip) != 0) continue;
      write_cases(names);
      const fs::path renamed = new_path(input_of(names[0]));
      fs::remove(folder / input_of(names[0]));
      write(renamed, "1 1\n");
      for (const std::vector<std::string>& paths : ways_to_give_paths()) {
        std::multiset<std::string> inputs;
        for (const app::CaseFiles& files : find_cases(paths, app::UnderTest::program).cases) {
          if (!files.lone || files.lone->reason == app::LoneFile::Reason::reads_as_input)
            inputs.insert(contents(files.input.value()));
        }
        EXPECT_EQ(inputs, (std::multiset<std::string>{"1 1\n", "1 2\n", "1 3\n"})) << renamed;
      }
    }
  }
}

TEST_P(CaseLayouts, RunOrFailOrNameADamagedInput) {
  if (app::ends_with(GetParam().first, ".md"))
    GTEST_SKIP() << "Markdown is a case only if it reads as an input";
  const bool is_paired = std::count(paired_layouts.begin(), paired_layouts.end(), GetParam()) != 0;
  for (const CaseNames& names : plain_namings) {
    for (const std::string& name : {names[0], names[2]}) {
      // With no partner, and no other input that differs only in digits, a file needs a usual ending. If it
      // has no data, it needs an input's word too.
      const std::string file = input_of(name);
      const bool is_known_by_name = is_paired || names == plain_namings[0];
      if (!is_known_by_name && lacks_usual_ending(GetParam().first, name)) continue;
      std::map<std::string, std::string> slips = damaged_texts;
      if (is_known_by_name || !lacks_word(GetParam().first, name))
        slips.insert(texts_without_data.begin(), texts_without_data.end());
      write_cases(names);
      for (const auto& [slip, text] : slips) {
        write(file, text);
        expect_a_case_or_a_doubt(file, slip);
      }
      replacing_slips.at("a broken link")(folder / file);
      expect_a_case_or_a_doubt(file, "a broken link");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Paired, CaseLayouts, testing::ValuesIn(paired_layouts));
INSTANTIATE_TEST_SUITE_P(Unpaired, CaseLayouts, testing::ValuesIn(unpaired_layouts));

class PairedLayouts : public CaseLayouts {
 protected:
  /// An answer whose input is gone is known by a like answer with other numbers, or else by a word and a
  /// usual ending. So nothing tells anslarge.txt or O.large from any other file.
  static bool leaves_a_sign(const std::string& slip, const std::string& file, const std::string& name) {
    if (file == answer_of(name) || slips_that_remove.count(slip) == 0) return true;
    return !lacks_usual_ending(GetParam().second, name) && !lacks_word(GetParam().second, name);
  }

  void expect_failure_or_every_case(const std::string& slip) const {
    for (const std::vector<std::string>& paths : ways_to_give_paths()) {
      const app::FoundCases found = find_cases(paths, app::UnderTest::files);
      std::set<std::string> texts;
      for (const app::CaseFiles& files : found.cases) {
        const bool is_whole =
            !files.lone && app::is_regular_file(*files.input) && app::is_regular_file(*files.answer);
        texts.insert(is_whole ? contents(*files.input) + contents(*files.answer) : "a file is missing");
      }
      const std::set<std::string> every_case{"1 1\n1\n", "1 2\n2\n", "1 3\n3\n"};
      const bool has_failing_case =
          !std::includes(every_case.begin(), every_case.end(), texts.begin(), texts.end());
      EXPECT_TRUE(has_failing_case || texts == every_case) << slip << ", with " << paths.size() << " PATHs";
    }
  }
};

TEST_P(PairedLayouts, FailOrRunEveryCaseAfterAnyOneSlip) {
  for (const CaseNames& names : all_namings) {
    for (const auto& [file, name] : {std::pair{input_of(names[0]), names[0]},
                                     {answer_of(names[0]), names[0]},
                                     {input_of(names[2]), names[2]},
                                     {answer_of(names[2]), names[2]}}) {
      const bool has_like_answers = names == plain_namings[0];
      SCOPED_TRACE(file);
      for (const auto& [slip, new_path] : renaming_slips) {
        write_cases(names);
        const std::string text = read(file);
        fs::remove(folder / file);
        if (!new_path(file).empty()) write(new_path(file), text);
        if (has_like_answers || leaves_a_sign(slip, file, name)) expect_failure_or_every_case(slip);
      }
      for (const auto& [slip, replace] : replacing_slips) {
        write_cases(names);
        replace(folder / file);
        if (has_like_answers || leaves_a_sign(slip, file, name)) expect_failure_or_every_case(slip);
      }
    }
  }
}

TEST_P(PairedLayouts, NameAFileThatHasNoPartner) {
  for (const auto& [lost, left, reason] : {std::tuple{input_of("2"), answer_of("2"), "no input file"},
                                           {answer_of("2"), input_of("2"), "no answer file"}}) {
    write_cases({"1", "2"});
    fs::remove(folder / lost);
    const std::string output = run("lilypad test -p 143d d").output;
    EXPECT_TRUE(has(output, left + ": FAIL (0 ms)\n  143d: " + reason));
    EXPECT_EQ(last_line(output), "1 passed, 1 failed\n");
  }
}

TEST_P(PairedLayouts, NameAnInputThatWouldPairWithALoneAnswer) {
  for (const std::string name : {"2", "02", "20"}) {
    write_cases({"1", name});
    const std::string input = read(input_of(name));
    fs::remove(folder / input_of(name));
    const std::string output = run("lilypad test -p 143d d").output;
    const std::string_view rest = app::text_after(output, "; an input named ");
    ASSERT_TRUE(app::contains(rest, " would pair with it")) << output;
    write(std::string(rest.substr(0, rest.find(' '))), input);
    EXPECT_EQ(last_line(run("lilypad test -p 143d d").output), "2 passed, 0 failed\n") << output;
  }
}

TEST_P(PairedLayouts, PassExactlyTheCasesAmongClutter) {
  for (const CaseNames& names : all_namings) {
    write_cases(names);
    write_beside_cases(names[0], clutter);
    for (const std::string& file : {input_of(names[0]), answer_of(names[0])}) {
      for (const char* backup : {"~", ".bak", ".orig"}) write(file + backup, "7\n");
      if (app::ends_with(file, ".ans")) write(fs::path(file).replace_extension(".out"), "7\n");
    }
    const auto expect_every_case = [&](const std::string& paths) {
      const Outcome outcome = run("lilypad test -p 143d --time-limit 60 " + paths);
      EXPECT_EQ(last_line(outcome.output) + outcome.errors, "3 passed, 0 failed\n") << paths << '\n'
                                                                                    << outcome.output;
      EXPECT_EQ(outcome.status, 0);
    };
    expect_every_case("d/*");
    write_beside_cases(names[0], sources_and_programs);
    for (const char* paths : {"d", "\"$PWD\"/d/ ./d", "d -- lilypad -p 143d", "d/* -- lilypad -p 143d"})
      expect_every_case(paths);
    for (const std::string& file : {input_of(names[1]), answer_of(names[1])}) {
      EXPECT_TRUE(has(run("lilypad test -p 143d " + file).output, input_of(names[1]) + ": ok"));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Each, PairedLayouts, testing::ValuesIn(paired_layouts));

}  // namespace
}  // namespace lilypad::test
