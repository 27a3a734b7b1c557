#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

using Solve = Shell;
const std::string one_jump = "2 3\n3 0 0\n0 0 4\n";

TEST_F(Solve, PrintsEverySampleByteForByte) {
  for (const auto& folder : std::filesystem::directory_iterator(LILYPAD_SOURCE_DIR "/samples")) {
    const std::string problem = folder.path().filename();
    for (const auto& input : samples_of(problem)) {
      const Outcome outcome = run("lilypad -p " + problem, contents(input));
      EXPECT_EQ(outcome.output, sample_answer(input)) << input;
      EXPECT_EQ(outcome.errors, "") << input;
      EXPECT_EQ(outcome.status, 0) << input;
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

TEST_F(Solve, RefusesAWrongCommandLine) {
  expect_refusal("lilypad -p tin", 2, "expected one of silver");
  expect_refusal("lilypad -p", 2, "-p needs its PROBLEM");
  expect_refusal("lilypad --files x", 2, "unknown option '--files'");
  expect_refusal("lilypad a b", 2, "unexpected argument 'b'");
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
  expect_refusal("lilypad bundel", 1, "the commands are");
  expect_refusal("lilypad silver", 1, "use -p silver");
}

TEST_F(Solve, ReportsAFailedWrite) {
  expect_refusal("lilypad >&-", 1, "cannot write", one_jump);
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "no /dev/full";
  expect_refusal("lilypad >/dev/full", 1, "cannot write", one_jump);
  expect_refusal("lilypad --help >/dev/full", 1, "cannot write");
}

TEST_F(Solve, ReportsRunningOutOfMemory) {
  if constexpr (LILYPAD_SANITIZED != 0) GTEST_SKIP() << "sanitizers need unlimited address space";
  expect_refusal("ulimit -v 20000; lilypad", 1, "lilypad: out of memory", "5000 5000\n");
  expect_refusal("ulimit -v 20000; lilypad", 1, "found '5001'", "5000 5001\n");
}

TEST_F(Solve, RefusesACountPastTheLimit) {
  expect_refusal("lilypad", 1, "past the limit of 10000 digits", text_of(corridor(1000, Cell::lilypad)));
}

}  // namespace
}  // namespace lilypad::test
