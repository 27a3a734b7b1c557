#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "helpers/shell.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

class Bundle : public Shell {
 protected:
  /// Builds ./submission, with no warning.
  void compile(const std::string& arguments, const std::string& compiler) const {
    const Outcome outcome = run("lilypad bundle " + arguments + " >submission.cpp && " + compiler +
                                " -O2 -Wall -Wextra -Wpedantic -Wno-long-long submission.cpp -o submission");
    ASSERT_EQ(outcome.errors, "");
    ASSERT_EQ(outcome.status, 0);
  }

  /// A case past the judge's limits may be refused instead.
  void expect_samples(const std::string& problem) const {
    for (const auto& input : samples_of(problem)) {
      const Outcome outcome = run("./submission", contents(input));
      const bool is_refused = outcome.status == 1 && outcome.output.empty();
      if (is_refused) expect_no_answer(contents(input));
      if (!is_refused || run("lilypad validate -p " + problem, contents(input)).status == 0)
        expect_sample_answer(outcome, input);
    }
  }

  void expect_no_answer(const std::string& input, const std::string& limit = "") const {
    const Outcome outcome = run("./submission", input);
    EXPECT_EQ(outcome.status, 1) << input;
    EXPECT_EQ(outcome.output, "") << input;
    EXPECT_TRUE(app::starts_with(outcome.errors, "Expected ")) << input;
    EXPECT_EQ(outcome.errors.find('\n'), outcome.errors.size() - 1) << outcome.errors;
    EXPECT_TRUE(has(outcome.errors, limit));
  }

  const std::string own_compiler = shell_word(LILYPAD_COMPILER) + " -std=c++98";
};

class Submission : public Bundle, public testing::WithParamInterface<std::string> {};

TEST_P(Submission, IsShortPlainTextThatSaysHowItWasMade) {
  const std::string& name = GetParam();
  const std::string text = run("lilypad bundle --files pond -p " + name).output;
  const std::string plain = run("lilypad bundle -p " + name).output;
  const std::map<std::string, int> most_lines{{"silver", 105}, {"gold", 100}, {"143e", 100}};
  EXPECT_LE(std::count(plain.begin(), plain.end(), '\n'),
            most_lines.count(name) != 0 ? most_lines.at(name) : 60);
  const std::string origin(app::split(text, '\n').at(1));
  EXPECT_TRUE(app::starts_with(origin, "// Made by lilypad " LILYPAD_VERSION " (checksum ")) << origin;
  EXPECT_TRUE(app::ends_with(origin, "): lilypad bundle -p " + name + " --files pond")) << origin;
  EXPECT_TRUE(std::all_of(text.begin(), text.end(),
                          [](char byte) { return byte == '\n' || (' ' <= byte && byte <= '~'); }));
  for (const char* banned : {"#include \"", "#define", "#pragma", "__", "printf"})
    EXPECT_FALSE(has(text, banned));
}

TEST_P(Submission, SolvesTheSamplesAndRefusesThemCutOff) {
  compile("-p " + GetParam(), own_compiler);
  expect_samples(GetParam());
  for (const auto& input : samples_of(GetParam())) {
    const std::string text = contents(input);
    expect_no_answer(text.substr(0, text.find_last_of(" \n", text.size() - 2) + 1));
    const std::string answer = run("./submission", text).output;
    for (const char* end : {"\x1A", "\r\n\x1A"})
      EXPECT_EQ(run("./submission", text.substr(0, text.size() - 1) + end).output, answer) << input;
  }
}

TEST_P(Submission, RefusesAnInputThatIsTooLargeForIt) {
  std::string wide_row = "3 4";
  for (int cell = 2; cell < 31; ++cell) wide_row += " 0";
  const std::map<std::string, std::pair<std::string, std::string>> inputs_and_limits{
      {"silver", {"1 31 " + wide_row, " 30"}},
      {"gold", {"31 1 " + wide_row, " 30"}},
      {"bronze", {"1 31 1 2 " + wide_row, " 30"}},
      {"steps", {"0 0 1000000001 1 0", " 1000000000"}},
      {"metro", {"1001 1 0", " 1000"}},
      {"143a", {"21 1 1 1 1 1", " 20"}},
      {"143b", {std::string(101, '1'), " 100"}},
      {"143c", {"1000000001", " 1000000000"}},
      {"143d", {"1001 1", " 1000"}},
      {"143e", {"1 10", " 9"}}};
  compile("-p " + GetParam(), own_compiler);
  const auto& [input, limit] = inputs_and_limits.at(GetParam());
  expect_no_answer(input, limit);
  expect_no_answer("\x1A");
  expect_no_answer(std::string(200, '9') + " 1 1 1 1 1");
}

TEST_P(Submission, PassesStressWithItsCheckedRound) {
  const Outcome outcome =
      run("lilypad bundle --files pond --out mine.cpp -p " + GetParam() +
          " && lilypad stress --seed 1 --time-limit 60 --files pond -p " + GetParam() + " -- mine.cpp");
  EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
  EXPECT_TRUE(has(outcome.output, "checked build passed"));
}

INSTANTIATE_TEST_SUITE_P(Each, Submission, testing::ValuesIn(problem_names()));

TEST_F(Bundle, BuildsUnderAContestantsUsualFirstLines) {
  // The header is precompiled, since it takes far longer than the ten programs.
  write("usual.h", "#include <bits/stdc++.h>\nusing namespace std;\n");
  if (!has(run("${CXX:-g++} --version").output, "Free Software")) GTEST_SKIP() << "that header is GCC's";
  std::string sources;
  for (const std::string& problem : problem_names()) {
    write(problem + ".cpp",
          "#include \"usual.h\"\n" + run("lilypad bundle --files pond -p " + problem).output);
    sources += ' ' + problem + ".cpp";
  }
  const std::string newest = run("${CXX:-g++} -std=c++26 -E usual.h >/dev/null").status == 0 ? "26" : "2b";
  for (const std::string& standard : {std::string("98"), newest}) {
    const std::string compiler = "${CXX:-g++} -Wall -Wextra -std=gnu++" + standard;
    const Outcome outcome =
        run((compiler + " usual.h && ").append(compiler + " -fsyntax-only").append(sources));
    EXPECT_EQ(outcome.errors, "") << standard;
    EXPECT_EQ(outcome.status, 0);
  }
}

TEST_F(Bundle, UsesNamedFiles) {
  compile("--files silvlily", own_compiler);
  expect_no_answer("", "silvlily.in");
  EXPECT_EQ(run("cp \"$SAMPLES/silver/statement.in\" silvlily.in && ./submission").output, "");
  EXPECT_EQ(read("silvlily.out"), "2\n6\n2\n");
}

TEST_F(Bundle, RefusesANameThatIsNotPlain) {
  for (const char* name : {"", "a\"b", "a\\", "a/b", "..", "a b", "a\nb", "a?\?/", "-a", "\u00E9"}) {
    expect_refusal("lilypad bundle --files " + shell_word(name), 2, "a plain file name");
  }
}

}  // namespace
}  // namespace lilypad::test
