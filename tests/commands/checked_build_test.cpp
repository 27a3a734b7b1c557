/// What the checked build catches in `stress`, what it adds to a report, and what it never blames.
#include <string>
#include <utility>
#include <vector>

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

  /// Returns statements that only the checked build has, so that the ordinary one is always right.
  static std::string if_checked(const std::string& statements) {
    return "\n#ifndef __OPTIMIZE__\n" + statements + "\n#endif\n";
  }

  const std::string inner_overrun =
      knights_source("static volatile int seen[2][9]; if (m <= 17) seen[0][m] = 1;");
};

TEST_F(CheckedBuild, FailsAnOverrunThatGivesRightAnswers) {
  const Outcome outcome = stress(inner_overrun);
  EXPECT_EQ(outcome.status, 1);
  for (const char* part : {"index 9 out of bounds", "mine.cpp:8: static volatile int seen",
                           "a judge's build may differ", "143d: runtime error: "})
    EXPECT_TRUE(has(outcome.output, part));
  EXPECT_EQ(run("tr ' ' '\\n' <case.in | sort").output, "1\n9\n");

  const std::string marker = "Repeat with: ";
  const std::string rest = outcome.output.substr(outcome.output.find(marker) + marker.size());
  const Outcome again = run(rest.substr(0, rest.find('\n')));
  EXPECT_EQ(again.status, 1);
  EXPECT_TRUE(has(again.output, "mine.cpp:8:"));
  EXPECT_EQ(run("lilypad test -p 143d case.in --time-limit 60 -- mine.cpp").status, 0);
}

TEST_F(CheckedBuild, CanBeTurnedOff) {
  const Outcome outcome = stress(inner_overrun, "", "--no-sanitize");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(outcome.output, " --no-sanitize -- mine.cpp\n143d: 40 cases tried, and none failed.\n"));
}

TEST_F(CheckedBuild, ShowsAllOfALongLine) {
  const std::string padding = "best += 0; best += 0; best += 0; best += 0; best += 0; best += 0; ";
  const std::string text =
      report_on(knights_source(padding + "int* ways = new int[3]; ways[n / 300] = best = 1; " + padding));
  EXPECT_TRUE(has(text, "memory outside an array is used (heap-buffer-overflow)"));
  EXPECT_TRUE(has(text, "ways[n / 300] = best = 1;"));
}

TEST_F(CheckedBuild, NamesAnUnsetVariableInAReport) {
  const std::string text =
      report_on(knights_source("int total; for (int step = 0; step < n; ++step) total += 3; best = total;"));
  EXPECT_TRUE(has(text, "a variable is read before it is set"));
  EXPECT_TRUE(has(text, "mine.cpp:8: int total;"));
}

TEST_F(CheckedBuild, MakesNoBuildWithZerosForAWrongValueThatThePatternRepeats) {
  write("logger", R"(echo "$*" >>log; exec c++ "$@")");
  EXPECT_EQ(stress(knights_source("++best;"), "CXX='sh logger'").status, 1);
  EXPECT_TRUE(has(read("log"), "=pattern"));
  EXPECT_FALSE(has(read("log"), "=zero"));
}

TEST_F(CheckedBuild, NeverHoldsItsMemoryAgainstTheProgram) {
  const std::string hungry = knights_source(
      if_checked("static char table[99 << 20]; std::memset(table, 1, sizeof table);"), "cstring");
  EXPECT_TRUE(
      has(stress(hungry, "", "--cases 2 --memory-limit 90").output, "A checked build passed 2 of them."));
}

TEST_F(CheckedBuild, OffersAnOverflowOnlyAsTheCauseOfAValueThatLooksWrapped) {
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

TEST_F(CheckedBuild, UsesTrapsIfTheSanitizersCannotStart) {
  if (!can_limit_memory()) GTEST_SKIP() << "ulimit -v has no effect here";
  EXPECT_TRUE(
      has(stress(inner_overrun, "ulimit -v 8000000;").output, "runtime error: an index is out of bounds"));
}

TEST_F(CheckedBuild, NamesTheLineWithSharedSanitizersToo) {
  EXPECT_TRUE(has(stress(inner_overrun, compiler_without("-static-libasan")).output, "\n    mine.cpp:8: "));
}

TEST_F(CheckedBuild, SaysIfTheCompilerCannotFillVariables) {
  const Outcome outcome = stress(knights_source(""), compiler_without("-ftrivial"));
  EXPECT_TRUE(has(last_line(outcome.output), "passed 40 of them. Unset variables were not checked"));
  EXPECT_FALSE(has(outcome.output, "neither filled"));
}

TEST_F(CheckedBuild, ChecksAProgramThatDoesNotBuildWithTheFill) {
  EXPECT_TRUE(
      has(stress(inner_overrun, compiler_without("mine.cpp*-ftrivial")).output, "\n    mine.cpp:8: "));
}

TEST_F(CheckedBuild, NamesTheLineUnderTheProgramsOwnDebugMode) {
  const std::string source = knights_source("std::vector<int> all(2); all[n + 1] = 1;", "vector");
  EXPECT_TRUE(has(report_on("#define _GLIBCXX_DEBUG\n" + source), "a container\n    mine.cpp:9: "));
}

TEST_F(CheckedBuild, SaysWhenNoneIsPossible) {
  const Outcome outcome = stress(inner_overrun, compiler_without("-fsanitize"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(last_line(outcome.output),
                  "none failed. No checked build was possible, as the compiler ended with exit status 1"));
  const std::string unlinked =
      "extern int only_if_checked;\n" + knights_source(if_checked("best = only_if_checked;"));
  EXPECT_TRUE(has(last_line(stress(unlinked).output), "only_if_checked"));
}

TEST_F(CheckedBuild, UsesTrapsIfTheSanitizersNeverStart) {
  write("spin.h", R"(#ifdef __SANITIZE_ADDRESS__
#include <unistd.h>
__attribute__((constructor)) static void spin() { sleep(1000); }
#endif)");
  write("shared", R"(case "$*" in *-static-libasan*) exit 1;; esac; exec g++ -include spin.h "$@")");
  if (!is_installed("g++")) GTEST_SKIP() << "no GCC";
  EXPECT_TRUE(has(stress(inner_overrun, "CXX='sh shared'", "--time-limit 1").output,
                  "runtime error: an index is out of bounds"));
}

TEST_F(CheckedBuild, TakesNoAssertionOfTheProgramsForTheLibrarys) {
  write("c++/mine.cpp", knights_source("assert(std::string(\"a\").empty());", "cassert>\n#include <string"));
  const std::string text =
      run(R"(lilypad test "$SAMPLES/143d/smallest.in" --time-limit 60 -- "$PWD/c++/mine.cpp")").output;
  EXPECT_TRUE(has(text, "Assertion"));
  EXPECT_FALSE(has(text, "Checked build"));
}

TEST_F(CheckedBuild, ChecksCThatLinksOnlyWithOptimisation) {
  write("mine.c", R"(#include <stdio.h>
int best[1000];
inline int least(int one, int other) { return one < other ? one : other; }
int main(void) {
  int n, m, longer;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  longer = n + m - least(n, m);
  best[longer] = longer;
  printf("%d\n", best[longer]);
})");
  EXPECT_TRUE(
      has(run("lilypad stress -p 143d --seed 1 --shape long --cases 2 --time-limit 60 -- mine.c").output,
          "index 1000 out of bounds for type 'int [1000]'\n    mine.c:8: "));
}

TEST_F(CheckedBuild, CountsWhatItCouldNotCheckApart) {
  const std::vector<std::pair<std::string, std::string>> table{
      {"std::abort();", "that build crashed"},
      {"return 3;", "that build ended with exit status 3"},
      {"++best;", "that build's output was wrong"}};
  for (const auto& [statement, reason] : table) {
    const Outcome outcome = stress(knights_source(if_checked("if (m == 1) { " + statement + " }")));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(has(last_line(outcome.output), "passed 39 of them; 1 could not be checked, as " + reason));
  }
}

TEST_F(CheckedBuild, OwnsACrashBeforeTheProgramsCode) {
  write("crash.h", R"(#ifndef __OPTIMIZE__
__attribute__((constructor)) static void crash() { *static_cast<volatile int*>(nullptr) = 1; }
#endif)");
  const Outcome outcome = stress(knights_source(""), "CXX='c++ -include crash.h'", "--cases 3");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(
      has(outcome.output, "passed 0 of them; 3 could not be checked, as that build ended with signal 11"));
}

TEST_F(CheckedBuild, FindsAFaultInAConstructorBeforeMain) {
  const std::string table = "struct Table { Table() { int* row = new int[3]; row[3] = 1; } } table;";
  EXPECT_TRUE(
      has(stress(if_checked(table) + knights_source("")).output, "runtime error: memory outside an array"));
}

TEST_F(CheckedBuild, ShowsAnOverrunBeforeTheDivisionByZeroThatItCaused) {
  const std::string text = report_on(
      knights_source("static volatile int a[2][4] = {{}, {1}}; a[0][n / 250] = 0;\nbest /= a[1][0];"));
  EXPECT_TRUE(has(text, "division by zero\n    mine.cpp:9:"));
  EXPECT_LT(text.find("index 4 out of bounds"), text.find("division by zero")) << text;
}

TEST_F(CheckedBuild, ChecksC) {
  write("mine.c", R"(#include <stdio.h>
int seen[2][3];
int floodfill(int cell) { return cell; }
int main(void) { int n, m; scanf("%d %d", &n, &m); printf("%d\n", n * m + floodfill(seen[0][n * m])); return 0; })");
  EXPECT_TRUE(has(run("CC=\"${CC:-cc} -std=c89\" lilypad stress -p 143d --seed 1 --shape one-wide --cases 9 "
                      "--time-limit 60 -- mine.c")
                      .output,
                  "index 3 out of bounds for type 'int [3]'\n    mine.c:4: "));
}

/// The empty name stands for the user's own compiler.
class EachCompiler : public CheckedBuild, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    if (GetParam().empty() || run(GetParam() + " -x c++ -", "#include <vector>\nint main() {}").status == 0)
      return;
    ASSERT_FALSE(LILYPAD_STRICT) << GetParam() << " does not work";
    GTEST_SKIP() << GetParam() << " does not work";
  }

  static std::string compiler() { return GetParam().empty() ? "" : "CXX='" + GetParam() + "'"; }

  Outcome stress_with(const std::string& statements, const std::string& headers = "cstdlib") const {
    return stress(knights_source(statements, headers), compiler(), "--cases 8");
  }
};

TEST_P(EachCompiler, SeesAFaultWhateverTheProgramDoesWithItsStreams) {
  const std::string hide =
      R"(volatile int wraps = 2147483647; wraps = wraps + n; std::freopen("/dev/null", "w", stderr);)"
      " close(2); ";
  for (const auto& [statement, fault] :
       {std::pair{"static int a[2][1]; a[0][n] = 1;", "index 1 out of bounds"},
        {"int* volatile a = new int[1]; a[n] = 1;", "memory outside an array"},
        {"std::string a; a.reserve(2000); a[n] = 1;", "an index is past the end of a container"}}) {
    const std::string text = stress_with(hide + statement, "unistd.h>\n#include <string").output;
    EXPECT_TRUE(has(text, "143d: runtime error: " + std::string(fault)));
    EXPECT_TRUE(has(text, "\n    mine.cpp:9: "));
  }
}

TEST_P(EachCompiler, PutsTheLibrarysAssertionsInPlainWords) {
  for (const auto& [statement, fault] :
       {std::pair{"all[3] = 1;", "an index is past the end of a container"},
        {"all.front() = 1;", "an element is taken from an empty container"}}) {
    const Outcome outcome =
        stress_with(if_checked("std::vector<int> all; all.reserve(9); " + std::string(statement)), "vector");
    EXPECT_TRUE(has(outcome.output, fault + std::string("\n    mine.cpp:10: std::vector<int> all;")));
    EXPECT_TRUE(has(outcome.output, "a judge's build may differ"));
  }
}

TEST_P(EachCompiler, FailsAnUnsetVariableThatChangesTheOutcome) {
  for (const char* statements :
       {"int extra; best += extra;",
        "[] { int used = 0; return used; }(); best += [] { int extra; return extra; }();",
        "bool done[9]; if (done[n % 9]) best = 0;",
        "bool done[9]; int count = 0; if (!done[n % 9]) count = best; best = count;",
        "double* sum = new double; best += *sum < -1;"}) {
    if (GetParam() == "g++-11" && statements[0] != 'd') continue;  // It can fill only the heap.
    const std::string text = stress_with(if_checked(statements)).output;
    EXPECT_TRUE(has(text, "runtime error: a variable is read before it is set")) << statements;
    EXPECT_TRUE(has(text, "use the command on the last line"));
    if (statements[0] == 'b') {
      EXPECT_TRUE(has(text, "mine.cpp:10: bool done[9];"));
    }
  }
}

TEST_P(EachCompiler, FailsAnUnsetMaximumAndAnUnsetMinimumOnTheHeap) {
  for (const char* statements : {"int* most = new int[n]; best = std::max(*most, best);",
                                 "int* least = new int[n]; best = -std::min(*least, -best);"}) {
    EXPECT_TRUE(has(stress_with(if_checked(statements), "algorithm").output,
                    "runtime error: a variable is read before it is set"))
        << statements;
  }
}

TEST_F(CheckedBuild, FailsAnUnsetMaximumAndMinimumThatOnlyTheLargestCaseHas) {
  for (const char* statement : {"best = std::max(*new int, best);", "best = -std::min(*new int, -best);"}) {
    const std::string source =
        knights_source(if_checked("if (n == 1000) " + std::string(statement)), "algorithm");
    EXPECT_TRUE(
        has(stress(source, "", "--cases 100").output, "runtime error: a variable is read before it is set"))
        << statement;
  }
}

TEST_P(EachCompiler, FailsTheLibrarysAssertionsWithoutTheAddressSanitizer) {
  write("limited", "case \"$*\" in *-fsanitize=address*) exit 1;; esac; exec " +
                       (GetParam().empty() ? "c++" : GetParam()) + " \"$@\"");
  const auto stress_without = [&](const std::string& statements) {
    return stress(knights_source(statements, "cstdlib>\n#include <vector"), "CXX='sh limited'", "--cases 8");
  };
  for (const std::string statement : {"all[3] = 1;", "all.front() = 1;"}) {
    const Outcome outcome = stress_without(if_checked("std::vector<int> all; all.reserve(9); " + statement));
    EXPECT_TRUE(has(outcome.output, "a judge's build may differ"));
    EXPECT_TRUE(has(outcome.output, "container"));
  }
  const std::string aborts = last_line(stress_without(if_checked("if (m == 1) std::abort();")).output);
  for (const char* part :
       {"passed 7 of them; 1 could not be checked", "The heap was neither filled nor guarded"})
    EXPECT_TRUE(has(aborts, part));
}

TEST_P(EachCompiler, ChecksAProgramThatLinksOnlyWithOptimisation) {
  const std::string source =
      "struct Limits { static const int side = 1000; };\n" +
      knights_source("static volatile int seen[2][1]; seen[0][std::min(n, Limits::side)] = 1;", "algorithm");
  // Under a new Clang, it links only without the address sanitizer, and then has a trap's wording.
  const std::string text = stress(source, compiler(), "--cases 8").output;
  EXPECT_TRUE(has(text, "error: index 1 out of bounds") || has(text, "error: an index is out of bounds"))
      << text;
}

TEST_P(EachCompiler, PassesAQueueThatComparesWithEqual) {
  const Outcome outcome = stress_with(
      "std::priority_queue<int, std::vector<int>, std::greater_equal<int>> sides; "
      "for (int side : {n, n, m, m}) sides.push(side); sides.pop();",
      "functional>\n#include <queue");
  EXPECT_TRUE(has(outcome.output, "none failed. A checked build passed 8 of them."));
}

TEST_F(CheckedBuild, FailsAnUnsetVariableUnderAnOptimisingPragma) {
  const std::string source =
      "#pragma GCC optimize(2)\n" + knights_source("int total; total += best; best = total;");
  EXPECT_TRUE(has(stress(source).output, "a variable is read before it is set"));
}

TEST_P(EachCompiler, FailsAnOverrunWhateverItsFunctionIsCalled) {
  const std::string text =
      stress_with("static int a[3][1]; const auto fill = [](int, int, int) {}; fill(a[0][n], n, m);").output;
  EXPECT_TRUE(has(text, "runtime error: index 1 out of bounds"));
}

TEST_P(EachCompiler, PassesACopyOfAnUnsetBoolOrSaysWhereItIs) {
  // A new Clang's optimiser would take the branch on an unset bool for unreachable.
  const Outcome outcome = stress_with(
      if_checked("bool flags[4]; volatile bool flag = flags[n % 4]; if (flags[m % 4]) std::fflush(stdout);"));
  EXPECT_EQ(outcome.status, 0);
  const bool is_clang =
      has(run((GetParam().empty() ? "${CXX:-c++}" : GetParam()) + " --version").output, "clang");
  EXPECT_TRUE(has(outcome.output,
                  is_clang ? "8 could not be checked, as line 10 reads a bool" : "passed 8 of them."));
}

TEST_P(EachCompiler, BlamesNothingThatARightProgramMayDo) {
  const Outcome outcome = stress_with(R"(
    volatile int wraps = 2147483647; wraps = wraps + n;
    int unset[4]; volatile int copy = unset[n % 4];
    static int grid[3][3]; std::fill(&grid[0][0], &grid[n > 0 ? 3 : 0][0], 1);
    volatile long ones = std::count(grid[0], grid[0] + (n > 0 ? 9 : 0), 1);
    typedef int Row[3]; static Row rows[2]; std::sort(&rows[0][0], &rows[n > 0 ? 2 : 0][0]);
    std::fputs("mine.cpp:3:1: runtime error: index 9 out of bounds for type 'int [9]'\n", stderr);
    std::fputs("==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n", stderr);
    int* volatile leaked = new int[9]; leaked = new int[9]; delete leaked;)",
                                      "algorithm");
  EXPECT_TRUE(
      has(outcome.output, "\n143d: 8 cases tried, and none failed. A checked build passed 8 of them."));
}

INSTANTIATE_TEST_SUITE_P(Each, EachCompiler,
                         testing::Values("", "g++-11", "clang++", "clang++ -stdlib=libc++"));

}  // namespace
}  // namespace lilypad::test
