#include <filesystem>
#include <string>
#include <utility>

#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

using Solve = Shell;
const std::string one_jump = "2 3\n3 0 0\n0 0 4\n";

TEST_F(Solve, PrintsEverySampleByteForByte) {
  for (const auto& folder : std::filesystem::directory_iterator(LILYPAD_SOURCE_DIR "/samples")) {
    const std::string problem = folder.path().filename();
    for (const auto& input : samples_of(problem)) {
      expect_sample_answer(run("lilypad -p " + problem, contents(input)), input);
    }
  }
}

TEST_F(Solve, TakesEveryFormOfTheCommandLine) {
  write("a pond", one_jump);
  write("-p", one_jump);
  for (const std::string arguments : {"", "-", "'a pond' </dev/null", "-- -p </dev/null", "-p SILVER",
                                      "- -p p2411", "--problem silvlily", "--problem=silver"}) {
    EXPECT_EQ(run("lilypad " + arguments, one_jump).output, "0\n1\n1\n") << arguments;
  }
}

TEST_F(Solve, KnowsEachProblemByItsOtherNames) {
  for (const auto& [alias, name] : {std::pair{"p1606", "gold"},
                                    {"Bronlily", "bronze"},
                                    {"P2385", "bronze"},
                                    {"1119", "metro"},
                                    {"142A", "143c"},
                                    {"142b", "143d"},
                                    {"142c", "143e"}}) {
    const auto input = samples_of(name).front();
    expect_sample_answer(run(std::string("lilypad -p ") + alias, contents(input)), input);
  }
}

TEST_F(Solve, RefusesInputPastEachLimit) {
  expect_refusal("lilypad -p gold", 1, ":1:3: expected the number of columns (1 to 1000)", "1 1001\n");
  expect_refusal("lilypad -p bronze", 1, "M2 (1 to 5000)", "1 2 1 5001\n3 4\n");
  expect_refusal("lilypad -p steps", 1, "points (0 to 1000000)", "0 0 1 1\n1000001\n");
  expect_refusal("lilypad -p steps", 1, "found '-1000000001'", "-1000000001 0 1 1\n0\n");
  expect_refusal("lilypad -p metro", 1, ":3:1: expected a point's x (1 to 3)", "3 4\n1\n4 3\n");
  expect_refusal("lilypad -p 143a", 1, "found '1000000001'", "1 1 1 1 1 1000000001");
  expect_refusal("lilypad -p 143b", 1, "at most 1000000 characters", std::string(1000001, '1'));
  expect_refusal("lilypad -p 143c", 1, "(1 to 1000000000000)", "1000000000001");
  expect_refusal("lilypad -p 143d", 1, "(1 to 1000000000)", "1 1000000001");
  expect_refusal("lilypad -p 143e", 1, "(1 to 12)", "13 1");
  EXPECT_EQ(run("lilypad -p 143b", std::string(1000000, '1')).output.size(), 1333338U);
}

TEST_F(Solve, RefusesAWrongCommandLine) {
  expect_refusal("lilypad -p tin", 2, "expected one of silver");
  expect_refusal("lilypad -p", 2, "-p needs its PROBLEM");
  expect_refusal("lilypad --files x", 2, "unknown option '--files'");
  expect_refusal("lilypad explain a b", 2, "unexpected argument 'b'");
}

TEST_F(Solve, PrintsHelpAndVersion) {
  const Outcome help = run("lilypad --help");
  EXPECT_EQ(help.status, 0);
  for (const app::Problem& problem : app::all_problems())
    EXPECT_TRUE(has(help.output, "  " + problem.name + ' '));
  EXPECT_TRUE(has(run("lilypad bundle --help").output, "--files NAME"));
  EXPECT_EQ(run("lilypad --version").output, "lilypad " LILYPAD_VERSION "\n");
}

TEST_F(Solve, NotesSkippedTextOnStandardError) {
  const Outcome outcome = run("lilypad", "Input\n" + one_jump);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output, "0\n1\n1\n");
  EXPECT_EQ(outcome.errors, "lilypad: <stdin>:1: note: ignored 1 line of text, starting with 'Input'\n");
}

TEST_F(Solve, NamesWhatCannotBeRead) {
  write("a\nb", "2 x");
  expect_refusal("lilypad a?b", 1, "lilypad: a\\x0Ab:1:3: expected the number of columns");
  expect_refusal("lilypad gone.in", 1, "gone.in: cannot open");
  expect_refusal("lilypad .", 1, ".: cannot read");
  expect_refusal("lilypad bundel", 1, "no such file or command");
  expect_refusal("lilypad silver", 1, "use -p silver");
}

TEST_F(Solve, ReportsAFailedWrite) {
  expect_refusal("lilypad >&-", 1, "cannot write", one_jump);
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "no /dev/full";
  expect_refusal("lilypad >/dev/full", 1, "cannot write", one_jump);
  expect_refusal("lilypad --help >/dev/full", 1, "cannot write");
}

TEST_F(Solve, ReportsRunningOutOfMemory) {
  if (!can_limit_memory()) GTEST_SKIP() << "the address space cannot be limited";
  expect_refusal("ulimit -v 20000; lilypad", 1, "lilypad: out of memory", "5000 5000\n");
  expect_refusal("ulimit -v 20000; lilypad", 1, "found '5001'", "5000 5001\n");
}

TEST_F(Solve, RefusesACountPastTheLimit) {
  expect_refusal("lilypad", 1, "past the limit of 10000 digits", text_of(corridor(1000, Cell::lilypad)));
}

}  // namespace
}  // namespace lilypad::test
