/// What `test` and `stress` say about a failure.
#include "helpers/shell.hpp"
#include "io/ascii.hpp"

namespace lilypad::test {
namespace {

class Report : public Shell {
 protected:
  /// On one sample, as PROBLEM/NAME. Expects a failure, in lines that fit a terminal.
  std::string on(const std::string& sample, const std::string& command) const {
    const std::string folder = sample.substr(0, sample.find('/'));
    const Outcome outcome = run("rm -rf d; mkdir -p d/" + folder + "; cp \"$SAMPLES\"/" + sample + ".* d/" +
                                folder + " && lilypad test d --time-limit 60 -- " + command);
    EXPECT_EQ(outcome.status, 1);
    for (const std::string_view line : app::split(outcome.output, '\n')) EXPECT_LE(line.size(), 80U) << line;
    return outcome.output;
  }
};

TEST_F(Report, DrawsThePondOnlyWhereItHelps) {
  const std::string jumps = on("silver/statement", R"(printf '2\n7\n2\n')");
  EXPECT_TRUE(has(jumps, " 4 | S "));
  EXPECT_TRUE(has(jumps, "silver: wrong answer jumps: expected 6, found 7\n0 passed"));
  for (const char* command : {"false", "echo 2 6 2", R"(printf '2\n6\n4294967298\n')"}) {
    EXPECT_FALSE(has(on("silver/statement", command), "|")) << command;
  }
  EXPECT_FALSE(has(on("gold/statement", R"(printf '2\n4\n')"), "|"));
}

TEST_F(Report, ListsEveryRouteForAWrongCount) {
  const std::string text = on("silver/statement", R"(printf '2\n6\n1\n')");
  EXPECT_TRUE(has(text, "(4, 1) (3, 3)+ (1, 4) (3, 5)+ (4, 7) (2, 8) (3, 6)\n"));
  EXPECT_TRUE(has(text, "(4, 1) (2, 2)+ (1, 4) (3, 5)+ (4, 7) (2, 8) (3, 6)\n"));
  EXPECT_TRUE(has(text, "explain --cells"));
}

TEST_F(Report, ShowsBothEndsOfStandardError) {
  const std::string text =
      on("silver/statement",
         "sh -c '{ echo first; yes noise | head -n 99999; printf %0300d 0; echo last; } >&2'");
  EXPECT_TRUE(has(text, "standard error:\n    first\n"));
  EXPECT_TRUE(has(text, "000last\n"));
  EXPECT_LT(text.size(), 1000U);
}

TEST_F(Report, ShowsALongValueAroundItsFirstDifference) {
  const std::string text = on("143b/longest-for-the-judge", R"(sh -c "lilypad -p 143b | sed 's/./@/70'")");
  EXPECT_LT(text.find('@'), text.find("143b: wrong answer"));
  EXPECT_NE(text.find('@', text.find("143b: wrong answer")), std::string::npos) << text;
  EXPECT_TRUE(has(text, "they differ at character 70"));
}

TEST_F(Report, SaysWhenAFailureDoesNotRepeat) {
  EXPECT_TRUE(
      has(on("silver/statement", "sh -c 'mkdir once || lilypad'"), "does not repeat: a second run passed"));
  EXPECT_FALSE(has(on("silver/statement", "false"), "repeat"));
}

TEST_F(Report, PointsToTheLineOfAMemoryError) {
  write("mine.cpp",
        "#include <cstdio>\n#include <vector>\nint main() {\n  std::vector<int> ways(3);\n  ways[3] = 1;\n  "
        "std::printf(\"%d\", ways[0]);\n}\n");
  const std::string text = on("143d/smallest", "mine.cpp");
  EXPECT_TRUE(has(text, "address sanitizer: heap-buffer-overflow\n    mine.cpp:5: ways[3] = 1;\n"));

  write("no-sanitizers", R"(case "$*" in *-fsanitize*) exit 1;; esac; exec c++ "$@")");
  const Outcome without = run("CXX='sh no-sanitizers' lilypad test d --time-limit 60 -- mine.cpp");
  EXPECT_TRUE(has(without.output, "wrong answer knights"));
  EXPECT_FALSE(has(without.output + without.errors, "sanitizer"));
}

TEST_F(Report, HintsAtTheUsualSlips) {
  EXPECT_TRUE(has(on("silver/statement", "true"), "add --files NAME"));
  EXPECT_TRUE(has(on("silver/statement", "sh -c 'lilypad; exit 1'"), "The output is right"));
  EXPECT_TRUE(has(on("silver/statement", "lilypad -p gold"), "the output is right for -p gold"));
  EXPECT_TRUE(has(on("silver/count-past-64-bits", R"(printf '0\n59\n7\n')"), "only by a count past 64 bits"));
  EXPECT_FALSE(has(on("silver/count-past-64-bits", R"(printf '0\n58\n7\n')"), "64 bits"));
  EXPECT_FALSE(has(on("silver/statement", "false"), "not legal"));
  EXPECT_TRUE(has(run("lilypad test \"$SAMPLES/../tests/past-limits/143d\" -- false").output,
                  "not legal for the judge"));
  for (const std::string problem : {"gold", "metro"}) {
    EXPECT_TRUE(
        has(run("rm -rf d; mkdir d; cp \"$SAMPLES\"/" + problem + "/statement.* d; lilypad test d").output,
            "fits -p " + problem));
  }
  expect_refusal("lilypad help", 1, "use lilypad --help");
}

}  // namespace
}  // namespace lilypad::test
