/// What the checked build catches in `stress`, what it adds to a report, and what it never blames.
#include <string>

#include "helpers/shell.hpp"

namespace lilypad::test {
namespace {

class CheckedBuild : public Shell {
 protected:
  Outcome stress(const std::string& source, const std::string& settings = "",
                 const std::string& options = "") const {
    write("mine.cpp", source);
    return run(settings + " lilypad stress -p 143d --seed 1 --cases 40 --time-limit 60 --out case " +
               options + " -- mine.cpp");
  }

  /// Returns the report of `test` on a board of 1000 by 1000.
  std::string report_on(const std::string& source) const {
    write("mine.cpp", source);
    write("143d/1.in", "1000 1000\n");
    write("143d/1.out", "500000\n");
    return run("lilypad test 143d --time-limit 60 -- mine.cpp").output;
  }

  /// Returns the setting for a compiler that rejects any command line with this text.
  std::string compiler_without(const std::string& option) const {
    write("limited", "case \"$*\" in *" + option + "*) exit 1;; esac; exec c++ \"$@\"");
    return "CXX='sh limited'";
  }

  const std::string inner_overrun =
      knights_source("static volatile int seen[2][9]; if (m <= 17) seen[0][m] = 1;");
};

TEST_F(CheckedBuild, FailsAnOverrunThatGivesRightAnswers) {
  const Outcome outcome = stress(inner_overrun);
  EXPECT_EQ(outcome.status, 1);
  for (const char* part : {"index 9 out of bounds", "mine.cpp:8: static volatile int seen",
                           "right only by luck", "143d: runtime error: "})
    EXPECT_TRUE(has(outcome.output, part));
  EXPECT_EQ(run("tr ' ' '\\n' <case.in | sort").output, "1\n9\n");

  const std::string marker = "To see the fault again:\n";
  const std::string rest = outcome.output.substr(outcome.output.find(marker) + marker.size());
  const Outcome again = run(rest.substr(0, rest.find('\n')));
  EXPECT_NE(again.status, 0);
  EXPECT_TRUE(has(again.errors, "mine.cpp:8:"));
  EXPECT_EQ(run("lilypad test -p 143d case.in --time-limit 60 -- mine.cpp").status, 0);
}

TEST_F(CheckedBuild, CanBeTurnedOff) {
  const Outcome outcome = stress(inner_overrun, "", "--no-sanitize");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(outcome.output, " --no-sanitize -- mine.cpp\n143d: 40 cases tried, and none failed.\n"));
}

TEST_F(CheckedBuild, PutsTheLibrarysAssertionsInPlainWords) {
  const std::string past_the_end =
      stress(knights_source("std::vector<int> all; all.reserve(9); all[3] = 1;", "vector")).output;
  EXPECT_TRUE(
      has(past_the_end, "an index is past the end of a container\n    mine.cpp:8: std::vector<int> all;"));
  const std::string empty =
      report_on(knights_source("std::vector<int> all; all.reserve(9); all.front() = best = 1;", "vector"));
  EXPECT_TRUE(has(empty, "an element is taken from an empty container\n    mine.cpp:8:"));
}

TEST_F(CheckedBuild, ShowsAllOfALongLine) {
  const std::string padding = "best += 0; best += 0; best += 0; best += 0; best += 0; best += 0; ";
  const std::string text =
      report_on(knights_source(padding + "int* ways = new int[3]; ways[n / 300] = best = 1; " + padding));
  EXPECT_TRUE(has(text, "memory outside an array is used (heap-buffer-overflow)"));
  EXPECT_TRUE(has(text, "ways[n / 300] = best = 1;"));
}

TEST_F(CheckedBuild, FailsAnUnsetVariableThatChangesTheAnswer) {
  // The optimiser drops the unset variable, so the ordinary build is always right.
  const std::string number =
      stress(knights_source("\n#ifndef __OPTIMIZE__\nint extra; best += extra;\n#endif")).output;
  EXPECT_TRUE(has(number, "runtime error: a variable is read before it is set"));
  EXPECT_TRUE(has(number, "right only by luck"));
  const std::string flag =
      stress(knights_source("bool done[9]; if (done[n % 9]) std::fflush(stdout);")).output;
  EXPECT_TRUE(has(flag, "a variable is read before it is set (a bool)\n    mine.cpp:8: bool done[9];"));
}

TEST_F(CheckedBuild, NamesAnUnsetVariableInAReport) {
  const std::string text =
      report_on(knights_source("int total; for (int step = 0; step < n; ++step) total += 3; best = total;"));
  EXPECT_TRUE(has(text, "a variable is read before it is set"));
  EXPECT_TRUE(has(text, "mine.cpp:8: int total;"));
}

TEST_F(CheckedBuild, BlamesNothingThatARightProgramMayDo) {
  const Outcome outcome = stress(knights_source(R"(
    volatile int wraps = 2147483647; wraps = wraps + n;
    int unset[4]; volatile int copy = unset[n % 4];
    static int grid[3][3]; std::fill(&grid[0][0], &grid[n > 0 ? 3 : 0][0], 1);
    int* volatile leaked = new int[9]; leaked = new int[9]; delete leaked;)",
                                                "algorithm"));
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_EQ(last_line(outcome.output),
            "143d: 40 cases tried, and none failed. A checked build passed 40 of them.\n");
}

TEST_F(CheckedBuild, NeverHoldsItsMemoryAgainstTheProgram) {
  const std::string hungry = knights_source(
      "\n#ifndef __OPTIMIZE__\nstatic char table[99 << 20]; std::memset(table, 1, sizeof table);\n#endif",
      "cstring");
  EXPECT_EQ(stress(hungry, "", "--cases 2 --memory-limit 90").status, 0);
}

TEST_F(CheckedBuild, OffersAnOverflowOnlyAsTheCauseOfAValueFarOff) {
  EXPECT_TRUE(
      has(report_on(knights_source(
              "int parts[] = {2147483647, n}; best = std::accumulate(parts, parts + 2, 0);", "numeric")),
          "'int'\n    mine.cpp:8: int parts[]"));
  EXPECT_TRUE(
      has(report_on(knights_source("best = static_cast<int>(1e9 * n);")), "1e+12 is outside the range"));
  const std::string unrelated =
      report_on(knights_source("volatile int wraps = 2147483647; wraps = wraps + n; ++best;"));
  EXPECT_TRUE(has(unrelated, "expected 500000, found 500001"));
  EXPECT_FALSE(has(unrelated, "Checked build"));
}

TEST_F(CheckedBuild, UsesTrapsWithoutTheSanitizersRuntime) {
  const std::string compiler = compiler_without("-fsanitize=address");
  EXPECT_TRUE(has(stress(inner_overrun, compiler).output, "runtime error: an index is out of bounds"));
  EXPECT_TRUE(
      has(stress(knights_source("volatile int wraps = 2147483647; wraps = wraps + n;"), compiler).output,
          "A checked build passed 40"));
}

TEST_F(CheckedBuild, SaysWhenNoneIsPossible) {
  const Outcome outcome = stress(inner_overrun, compiler_without("-fsanitize"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(last_line(outcome.output), "none failed. No checked build was possible"));
}

}  // namespace
}  // namespace lilypad::test
