#include <algorithm>
#include <map>
#include <string>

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
      if (!is_refused || run("lilypad validate -p " + problem, contents(input)).status == 0)
        expect_sample_answer(outcome, input);
    }
  }

  void expect_no_answer(const std::string& input) const {
    const Outcome outcome = run("./submission", input);
    EXPECT_EQ(outcome.status, 1) << input;
    EXPECT_EQ(outcome.output, "") << input;
  }

  const std::string own_compiler = shell_word(LILYPAD_COMPILER) + " -std=c++98";
};

class Submission : public Bundle, public testing::WithParamInterface<std::string> {};

TEST_P(Submission, IsShortPlainTextThatSaysHowItWasMade) {
  const std::string& name = GetParam();
  const std::string text = run("lilypad bundle --files pond -p " + name).output;
  EXPECT_LE(std::count(text.begin(), text.end(), '\n'),
            name == "silver" || name == "gold" || name == "143e" ? 100 : 60);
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
  }
}

TEST_P(Submission, RefusesAnInputThatIsTooLargeForIt) {
  std::string wide_row = "3 4";
  for (int cell = 2; cell < 31; ++cell) wide_row += " 0";
  const std::map<std::string, std::string> inputs{{"silver", "1 31 " + wide_row},
                                                  {"gold", "31 1 " + wide_row},
                                                  {"bronze", "1 31 1 2 " + wide_row},
                                                  {"steps", "0 0 1000000001 1 0"},
                                                  {"metro", "1001 1 0"},
                                                  {"143a", "21 1 1 1 1 1"},
                                                  {"143b", std::string(101, '1')},
                                                  {"143c", "1000000001"},
                                                  {"143d", "1001 1"},
                                                  {"143e", "1 10"}};
  compile("-p " + GetParam(), own_compiler);
  expect_no_answer(inputs.at(GetParam()));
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

TEST_F(Bundle, UsesNamedFiles) {
  compile("--files silvlily", own_compiler);
  EXPECT_EQ(run("./submission").status, 1);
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
