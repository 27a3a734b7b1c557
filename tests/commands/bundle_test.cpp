#include <algorithm>
#include <cstddef>
#include <string>

#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

class Bundle : public Shell {
 protected:
  /// Builds ./submission, with no warning.
  void compile(const std::string& arguments, const std::string& compiler) const {
    const Outcome outcome = run("lilypad bundle " + arguments + " >submission.cpp && " + compiler +
                                " -O2 -Wall -Wextra -Wpedantic submission.cpp -o submission");
    ASSERT_EQ(outcome.errors, "");
    ASSERT_EQ(outcome.status, 0);
  }

  void expect_samples(const std::string& problem) const {
    for (const auto& input : samples_of(problem)) {
      expect_sample_answer(run("./submission", contents(input)), input);
    }
  }

  const std::string own_compiler = shell_word(LILYPAD_COMPILER) + " -std=c++14";
};

TEST_F(Bundle, IsSmallReadableAndSelfContained) {
  for (const app::Problem& problem : app::all_problems()) {
    SCOPED_TRACE(problem.name);
    const std::string text =
        run("lilypad bundle --files " + std::string(64, 'x') + " -p " + problem.name).output;
    EXPECT_LE(text.size(), problem.name == "silver" ? 20000U : 32000U);
    EXPECT_TRUE(has(text.substr(0, 200), "Made by lilypad " LILYPAD_VERSION));
    EXPECT_TRUE(has(text, "\n/// "));
    EXPECT_TRUE(std::all_of(text.begin(), text.end(),
                            [](char byte) { return byte == '\n' || (' ' <= byte && byte <= '~'); }));
    for (const char* banned : {"#include \"", "#pragma", "__attribute__", "__int128"})
      EXPECT_FALSE(has(text, banned));
  }
}

TEST_F(Bundle, OfSilverDoesNotGrow) { EXPECT_LE(run("lilypad bundle").output.size(), 18634U); }

TEST_F(Bundle, SaysWhereTheSolutionIsAndKeepsCommentsWithTheirCode) {
  for (const app::Problem& problem : app::all_problems()) {
    const std::string text = run("lilypad bundle -p " + problem.name).output;
    const std::string pointer = "The solution is the part headed ";
    const std::size_t name = text.find(pointer) + pointer.size();
    ASSERT_LT(name, 200U) << text;
    const std::string header = text.substr(name, text.find(':', name) - name);
    const std::string source = contents(LILYPAD_SOURCE_DIR "/include/lilypad/" + header);
    EXPECT_TRUE(has(source, " solve_"));
    EXPECT_TRUE(has(text, header + " ========\n" + source.substr(0, source.find("#pragma"))));
    // The bundle leaves the namespaces open from one header to the next, and keeps all that is inside them.
    const std::size_t first = source.find("\n\n", source.find("namespace lilypad"));
    EXPECT_TRUE(has(text, source.substr(first, source.rfind("\n\n}  // namespace") - first)));
  }
  EXPECT_FALSE(has(run("lilypad bundle").output, "Tiling"));
}

TEST_F(Bundle, CannotBeMadeFromAHeaderThatIsNotUnderstood) {
  const auto bundle_after = [&](const std::string& edit) {
    return run(
        "rm -rf include; cp -R \"$SAMPLES/../include\" . && sed " + shell_word(edit) +
        " \"$SAMPLES/../include/lilypad/formats/143d.hpp\" >include/lilypad/formats/143d.hpp && " +
        shell_word(LILYPAD_CMAKE) +
        R"( "-DINCLUDE=$PWD/include" -DOUTPUT=out.cpp -P "$SAMPLES/../src/commands/make_bundles.cmake")");
  };
  EXPECT_EQ(bundle_after("").status, 0);
  for (const char* edit : {"s/^struct/class/", "s/^#include </# include </", "/puzzles/d", "1d"}) {
    const Outcome outcome = bundle_after(edit);
    EXPECT_NE(outcome.status, 0) << edit;
    EXPECT_TRUE(has(outcome.errors, "formats/143d.hpp: "));
  }
}

TEST_F(Bundle, SolvesEachProblemsSamples) {
  for (const app::Problem& problem : app::all_problems()) {
    compile("-p " + problem.name, own_compiler);
    expect_samples(problem.name);
  }
}

TEST_F(Bundle, IgnoresLayoutButRefusesBadValues) {
  compile("", own_compiler);
  EXPECT_EQ(run("./submission", "2\r\n3 3 0\t0 0\n0 4 and 5 more").output, "0\n1\n1\n");
  for (const char* input : {"", "2 3 3 0 0 0 4", "2 3 3 0 5 0 0 4", "2 3 3 0 x 0 0 4", "1 2 3 3", "1 2 3 0",
                            "5001 1", "99999999999999999999 1"}) {
    expect_refusal("./submission", 1, "expected", input);
  }
}

TEST_F(Bundle, KeepsTheDigitLimit) {
  compile("", own_compiler);
  expect_refusal("./submission", 1, "past the limit of 10000 digits", text_of(corridor(1000, Cell::lilypad)));
}

TEST_F(Bundle, UsesNamedFiles) {
  compile("--files silvlily", own_compiler);
  EXPECT_EQ(run("./submission").status, 1);
  EXPECT_EQ(run("cp \"$SAMPLES/silver/statement.in\" silvlily.in && ./submission").output, "");
  EXPECT_EQ(read("silvlily.out"), "2\n6\n2\n");
}

TEST_F(Bundle, ReplacesOnlyAnEmptyFileOrAnEarlierBundle) {
  for (const char* older :
       {"", "// USACO Silver Lilypad Pond.\n// Made by lilypad 1.1.0: lilypad bundle -p silver\n"}) {
    write("mine.cpp", older);
    EXPECT_EQ(run("lilypad bundle -p gold --out mine.cpp").output, "");
    EXPECT_EQ(read("mine.cpp"), run("lilypad bundle -p gold").output);
  }
  for (const char* own :
       {"int main() {}\n", "// Made by lilypad 1.1.0", "// Mine.\n\n// Made by lilypad 1.1.0\n"}) {
    write("mine.cpp", own);
    expect_refusal("ln -sf mine.cpp link; lilypad bundle --out link", 1,
                   "link: this file is not an earlier bundle");
    EXPECT_EQ(read("mine.cpp"), own);
  }
  expect_refusal("lilypad bundle --out gone/mine.cpp", 1, "gone/mine.cpp: cannot open");
}

TEST_F(Bundle, RefusesANameThatIsNotPlain) {
  for (const char* name : {"", "a\"b", "a\\", "a/b", "..", "a b", "a\nb", "a?\?/", "-a", "\u00E9"}) {
    expect_refusal("lilypad bundle --files " + shell_word(name), 2, "a plain file name");
  }
}

class BundleCompiler : public Bundle, public testing::WithParamInterface<std::string> {};

TEST_P(BundleCompiler, BuildsSilver) {
  if (run(GetParam() + " -x c++ -", "#include <string>\nint main() {}").status != 0) {
    // In a strict build, a missing compiler fails the test instead of being skipped.
    ASSERT_FALSE(LILYPAD_STRICT) << GetParam() << " does not work";
    GTEST_SKIP() << GetParam() << " does not work";
  }
  compile("", GetParam());
  expect_samples("silver");
}

INSTANTIATE_TEST_SUITE_P(Each, BundleCompiler,
                         testing::Values("g++ -std=c++11", "clang++ -std=c++11", "g++ -std=c++14",
                                         "g++ -std=c++17", "g++ -std=c++20", "g++ -std=c++14 -m32",
                                         "clang++ -std=c++14", "clang++ -std=c++17", "clang++ -std=c++20",
                                         "clang++ -std=c++14 -m32"));

}  // namespace
}  // namespace lilypad::test
