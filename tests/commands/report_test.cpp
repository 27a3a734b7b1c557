/// What `test` and `stress` say about a failure.
#include <string>
#include <string_view>

#include "helpers/shell.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

class Report : public Shell {
 protected:
  /// Runs `test` on one sample, named as PROBLEM/NAME. Expects a failure, in lines that fit a terminal.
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
  EXPECT_TRUE(has(jumps, "silver: wrong answer: jumps: expected 6, found 7\n"));
  for (const char* command : {"false", "echo 2 6 2", R"(printf '2\n6\n4294967298\n')"}) {
    EXPECT_FALSE(has(on("silver/statement", command), "|")) << command;
  }
}

TEST_F(Report, ShowsAShortInputAsText) {
  EXPECT_TRUE(has(on("silver/one-jump", "false"), "  input:\n    2 3\n    3 2 2\n    2 2 4\n  expected:"));
  EXPECT_TRUE(has(on("silver/count-past-64-bits", "false"), "  input:\n    30 30\n"));
  EXPECT_FALSE(has(on("143b/longest-for-the-judge", "false"), "input:\n"));
  write("saved/1.in", "\uFEFF1 2\r\n3 4\r\nThe \x1B[2Jend\r\n");
  EXPECT_TRUE(has(run("lilypad test saved -- false").output, "    1 2\n    3 4\n    The \\x1B[2Jend\n"));
  EXPECT_FALSE(has(run("lilypad gen --seed 1 --size 31x2 >long.in; lilypad test long.in -- false").output,
                   "input:\n"));
}

TEST_F(Report, ListsEveryRouteForAWrongCount) {
  const std::string text = on("silver/statement", R"(printf '2\n6\n1\n')");
  EXPECT_TRUE(has(text, "(4, 1) (3, 3)+ (1, 4) (3, 5)+ (4, 7) (2, 8) (3, 6)\n"));
  EXPECT_TRUE(has(text, "(4, 1) (2, 2)+ (1, 4) (3, 5)+ (4, 7) (2, 8) (3, 6)\n"));
}

TEST_F(Report, ListsGoldsSetsEvenIfThePondIsTooWideToDraw) {
  EXPECT_TRUE(has(on("gold/statement", R"(printf '2\n4\n')"), "All sets of added lilypads"));
  std::string rocks;
  for (int column = 3; column < 30; ++column) rocks += " 2";
  write("gold/1.in", "2 30\n3 2 2" + rocks + "\n2 2 4" + rocks + '\n');
  const std::string text = run(R"(printf '0\n1\n' >gold/1.out; lilypad test gold -- printf '0\n2\n')").output;
  EXPECT_TRUE(has(text, "is the empty set"));
  EXPECT_FALSE(has(text, "|"));
}

TEST_F(Report, KeepsTheNameOfAnExceptionAboveALongTrace) {
  write(
      "trace.sh",
      R"(seq 5; echo 'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 30 out of bounds'
printf '\tat Main.first(Main.java:4)\n'; seq 99 | sed 's/^/ at Main.go/')");
  const std::string text = on("silver/statement", "sh -c 'sh trace.sh >&2; exit 1'");
  for (const char* part :
       {"java.lang.ArrayIndexOutOfBoundsException:", "30 out of bounds", "Main.java:4", "Main.go99\n"})
    EXPECT_TRUE(has(text, part));
  EXPECT_FALSE(has(text, "Main.go50"));
}

TEST_F(Report, ShowsTheCompilersWarningAboutAFormat) {
  write("mine.cpp", knights_source(R"(std::printf("%d", best * 1LL);)"));
  const std::string text = on("143d/smallest", "mine.cpp");
  EXPECT_TRUE(has(text, "The compiler warns: format "));
  EXPECT_TRUE(has(text, "\n    mine.cpp:8: std::printf"));
  write("mine.cpp", knights_source("++best;"));
  EXPECT_FALSE(has(on("143d/smallest", "mine.cpp"), "warns"));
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
  EXPECT_LT(text.find('@'), text.find("Report on"));
  EXPECT_NE(text.find('@', text.find("found:")), std::string::npos) << text;
  EXPECT_TRUE(has(text, "they differ at character 70"));
}

TEST_F(Report, SaysWhenAFailureDoesNotRepeat) {
  EXPECT_TRUE(
      has(on("silver/statement", "sh -c 'mkdir once || lilypad'"), "does not repeat: a second run passed"));
  EXPECT_FALSE(has(on("silver/statement", "false"), "repeat"));
}

TEST_F(Report, PointsToTheLineOfAMemoryError) {
  write("mine.cpp",
        "#include <cstdio>\n#include <vector>\nint main() {\n  std::vector<int> ways(std::getchar() > 0 ? 3 "
        ": 4);\n  ways[3] = 1;\n  "
        "std::printf(\"%d\", ways[0]);\n}\n");
  const std::string text = on("143d/smallest", "mine.cpp");
  EXPECT_TRUE(has(text, "an index is past the end of a container\n    mine.cpp:5: ways[3] = 1;\n"));

  write("no-sanitizers", R"(case "$*" in *-fsanitize*) exit 1;; esac; exec c++ "$@")");
  const Outcome without = run("CXX='sh no-sanitizers' lilypad test d --time-limit 60 -- mine.cpp");
  EXPECT_TRUE(has(without.output, "wrong answer: knights"));
  EXPECT_FALSE(has(without.output + without.errors, "Checked build"));
}

TEST_F(Report, EscapesWhatCouldSteerATerminal) {
  const std::string text =
      on("silver/statement", R"(sh -c 'printf "a\233b\342\200\256c\302\233d \346\261\240\346" >&2')");
  EXPECT_TRUE(has(text, R"(a\x9Bb\xE2\x80\xAEc\xC2\x9Bd )"
                        "\xE6\xB1\xA0"
                        R"(\xE6)"));
}

class Hint : public Report {
 protected:
  bool keeps_access_times() const {
    return run("echo >../probe; touch -a -t 200001010000 ../probe; cat ../probe; find ../probe -atime +9 | "
               "grep .")
               .status != 0;
  }
};

TEST_F(Hint, OnAProgramThatDidNotRead) {
  if (!keeps_access_times()) GTEST_SKIP() << "this file system keeps no access times";
  const std::string sentence = "It did not read standard input";
  write("mine.c", R"(#include <stdio.h>
int main(void) { int rows; freopen("in.txt", "r", stdin); scanf("%d", &rows); printf("%d\n6\n2\n", rows + 9); })");
  for (const char* command : {"true", "false", "sh -c 'echo $$'", "mine.c"}) {
    const std::string text = on("silver/statement", command);
    EXPECT_TRUE(has(text, sentence));
    EXPECT_FALSE(has(text, "--files"));
    EXPECT_FALSE(has(text, "variable"));
  }
  write("marked/1.in", "\uFEFF1 1\n");
  write("mine.cpp", knights_source(""));
  const Outcome marked = run("echo 1 >marked/1.out; lilypad test -p 143d marked -- mine.cpp");
  EXPECT_EQ(marked.status, 1);
  EXPECT_FALSE(has(marked.output, sentence));
  // On Linux, the last two leave the offset of standard input alone.
  for (const char* command : {"sh -c 'read line; exit 1'", "cat /dev/stdin", "grep -q x /dev/stdin"})
    EXPECT_FALSE(has(on("silver/statement", command), sentence)) << command;
}

TEST_F(Hint, OnFilesThatARunShowsItToUse) {
  write("whole.sh", "lilypad 'input.txt' >'output.txt'");
  EXPECT_TRUE(has(on("silver/statement", "sh whole.sh"), "add --files input.txt,output.txt\n"));
  write("joined.sh", R"(name="pond"; lilypad $name".in" >$name".out")");
  EXPECT_TRUE(has(on("silver/statement", "sh joined.sh"), "add --files pond\n"));
  write("complains.sh", "lilypad <POND.IN >POND.OUT");
  EXPECT_TRUE(has(on("silver/statement", "sh complains.sh"), "add --files POND.IN,POND.OUT\n"));
  write("unused.sh",
        R"([ -n "$LOCAL" ] && exec <"pond.in" >"pond.out"; : >log.out; echo 'no a.in' >&2; exit 3)");
  EXPECT_FALSE(has(on("silver/statement", "sh unused.sh"), "--files"));
}

TEST_F(Hint, OnOtherFilesOrStreamsThanWereGiven) {
  const auto report_on = [&](const std::string& script) {
    write("mine.sh", script);
    return run(R"(lilypad test "$SAMPLES"/silver/statement.in --files pond --time-limit 60 -- sh mine.sh)")
        .output;
  };
  EXPECT_TRUE(has(report_on("lilypad <lily.in >lily.out"), "; change to --files lily\n"));
  for (const char* script : {"lilypad", "lilypad | sed 's/6/7/'"})
    EXPECT_TRUE(has(report_on(script), "writes standard output; leave out --files."));
  for (const char* script : {"exit 3", "echo -1", "lilypad -p gold <pond.in >pond.out; echo 1 >debug.out",
                             "[ -e pond.in ] && exec <pond.in >pond.out; lilypad | sed 's/6/7/'"})
    EXPECT_FALSE(has(report_on(script), "--files")) << script;
}

TEST_F(Report, ShowsTheRightAnswerAfterACrashOrATimeOut) {
  for (const char* rest : {"-- false", "-- sh -c 'kill -SEGV $$'", "--time-limit 0.05 -- sleep 1000"}) {
    EXPECT_TRUE(has(run(R"(lilypad test "$SAMPLES"/silver/one-row.in )" + std::string(rest)).output,
                    "  expected:   found: nothing\n  -1\n"))
        << rest;
  }
}

TEST_F(Hint, OnFilesThatStayEmpty) {
  if (!keeps_access_times()) GTEST_SKIP() << "this file system keeps no access times";
  const auto report_on = [&](const std::string& statements) {
    write("mine.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(void) { FILE* in = fopen("pond.in", "r"); FILE* out = fopen("pond.out", "w"); if (!in) return 0; )" +
                        statements + " }");
    return on("silver/statement", "mine.c");
  };
  for (const char* statements : {"getc(in); return 0;", "getc(in); fputs(\"-1\", out); _Exit(0);"})
    EXPECT_TRUE(has(report_on(statements), "add --files pond\n")) << statements;
  EXPECT_FALSE(has(report_on("return 0;"), "--files"));
}

TEST_F(Hint, OnFilesThatTheSourceNames) {
  const auto report_on = [&](const std::string& names, const std::string& answer) {
    write("mine.c", "#include <stdio.h>\n#define TASK \"pond\"\nint main(void) { const char* names[] = {" +
                        names + R"(};
      int rows;
      if (!freopen(names[0], "r", stdin) || !freopen(names[1], "w", stdout)) return 1;
      if (scanf("%d", &rows) == 1) puts(")" +
                        answer + "\");\n return 0; }");
    return on("silver/statement", "mine.c");
  };
  const std::string right = R"(2\n6\n2)";
  EXPECT_TRUE(has(report_on(R"("LILY.INP", "LILY.OUT")", right), "add --files LILY.INP,LILY.OUT\n"));
  EXPECT_TRUE(has(report_on(R"(TASK ".in", TASK ".out")", right), "add --files pond\n"));
  EXPECT_TRUE(has(report_on(R"("a.txt", "b.txt")", "-1"), "add --files a.txt,b.txt\n"));
  write("mine.c", R"(#include <stdio.h>
int main(void) { const char* unused = "a.in"; fputs(unused, fopen("log.out", "w")); return 0; })");
  EXPECT_FALSE(has(on("silver/statement", "mine.c"), "--files"));
}

TEST_F(Hint, OnI64d) {
  const std::string text = on("silver/statement", R"(printf '%64d\n%64d\n%64d\n' 2 6 2)");
  EXPECT_TRUE(has(text, "[63 spaces]6\n"));
  EXPECT_TRUE(has(text, "%I64d"));
  EXPECT_FALSE(has(on("silver/statement", R"(sh -c 'printf "%64d\n" $$')"), "does not repeat"));
  EXPECT_FALSE(has(on("silver/statement", R"(printf '%60d\n' 2)"), "%I64d"));
}

TEST_F(Hint, OnTheCellsOfAWrongCount) {
  EXPECT_TRUE(has(on("silver/statement", R"(printf '2\n6\n1\n')"), "explain --cells"));
  EXPECT_FALSE(has(on("silver/statement", R"(printf '2\n7\n2\n')"), "explain --cells"));
}

TEST_F(Hint, OnACountPast64Bits) {
  const std::string wrapped = R"(printf '0\n59\n2776116951337788537\n')";
  const std::string text = on("silver/count-past-64-bits", wrapped);
  EXPECT_TRUE(has(text, "only by a count past 64 bits"));
  EXPECT_TRUE(has(text, "--skip overflow"));
  EXPECT_FALSE(
      has(run("cp \"$SAMPLES\"/silver/statement.* d; lilypad test d -- " + wrapped).output, "64 bits"));
  const std::string in_32_bits = std::to_string(2776116951337788537 % (1LL << 32));
  for (const std::string& count : {std::string("0"), std::string("7"), in_32_bits})
    EXPECT_FALSE(has(on("silver/count-past-64-bits", R"(printf '0\n59\n%s\n' )" + count), "64 bits"))
        << count;
}

TEST_F(Hint, OnAnIllegalCase) {
  EXPECT_TRUE(has(run("lilypad test \"$SAMPLES/../tests/past-limits/143d\" -- false").output,
                  "not legal for the judge"));
  EXPECT_FALSE(has(on("silver/statement", "false"), "not legal"));
}

TEST_F(Report, NamesTheProblemThatACaseWasTakenFor) {
  EXPECT_TRUE(has(on("silver/statement", "lilypad -p gold"), "\n  silver: wrong output format: "));
  EXPECT_TRUE(has(run("rm -r d; mkdir d; cp \"$SAMPLES\"/gold/statement.* d; lilypad test d").output,
                  "\n  silver: d/statement.out: the answer file is wrong: "));
}

TEST_F(Hint, OnAProgramForAnotherProblem) {
  const std::string stress = "lilypad stress --seed 1 --time-limit 60 --out case ";
  const std::string stress_own_solver = stress + "--cases 20 -- lilypad -p ";
  for (const std::string& problem : problem_names()) {
    const std::string text = run(stress_own_solver + problem).output;
    EXPECT_EQ(static_cast<bool>(has(text, "solves another one, give -p")), problem != "silver") << text;
  }
  write("crashes", "lilypad | grep -v -e -1");
  write("miscounts", "lilypad | sed '3s/$/0/'");
  for (const char* rest : {"-p silver -- lilypad -p gold", "-- sh crashes", "-- sh miscounts"}) {
    const Outcome outcome = run(stress + rest);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_FALSE(has(outcome.output, "assumed"));
  }
}

TEST_F(Hint, OnCasesOfAnotherProblem) {
  for (const std::string& problem : problem_names()) {
    if (problem == "silver") continue;
    const std::string advice = "give -p " + problem;
    run("rm -rf d; cp -r \"$SAMPLES\"/" + problem + " d");
    for (const std::string& rest :
         {std::string(), std::string(" -- true"), " --time-limit 60 -- lilypad -p " + problem}) {
      const std::string text = run("lilypad test d" + rest).output;
      EXPECT_TRUE(has(text, "silver was assumed"));
      EXPECT_TRUE(has(text, advice));
    }
    for (const char* call : {"lilypad test -p silver d", "rm d/*.out; lilypad test d -- true"})
      EXPECT_FALSE(has(run(call).output, "assumed"));
  }
  for (const char* slip : {": >d/1.out", ": >d/1.in", "rm d/1.out", "echo 2 x >d/1.in"}) {
    run(R"(rm -rf d; mkdir d; for end in in out; do cp "$SAMPLES"/silver/statement.$end d/1.$end; done)");
    EXPECT_FALSE(has(run(slip + std::string("; lilypad test d")).output, "assumed")) << slip;
  }
  expect_refusal(R"(s="$SAMPLES/gold/statement"; lilypad check "$s.in" "$s.out" "$s.out")", 3,
                 "give -p gold");
}

TEST_F(Hint, OnOnlyTheProblemAsWhichTheProgramPasses) {
  write("d/143C_1.in", "4\n");
  write("d/143D_1.in", "2 4\n");
  const std::string text = run("lilypad test d --time-limit 60 -- lilypad -p 143d").output;
  EXPECT_TRUE(has(text, "so give -p 143d.\n"));
  EXPECT_FALSE(has(text, "-p 143c"));
  EXPECT_FALSE(has(run("lilypad test d --time-limit 60 -- lilypad").output, "give -p"));
}

TEST_F(Hint, OnAFolderThatChoseAnotherProblem) {
  run(R"(mkdir -p usaco/gold/x usaco/metro; cp "$SAMPLES"/silver/statement.* usaco/gold/x)");
  run(R"(cp "$SAMPLES"/bronze/statement.* usaco/metro)");
  write("either.sh", "lilypad /dev/stdin || lilypad -p bronze usaco/metro/statement.in");
  const std::string top = run("printf %s \"$PWD\"").output;
  const auto advice = [&](const std::string& chosen, const std::string& fitting) {
    return chosen + " was chosen by the folder " + top + "/usaco/" + chosen +
           "; the case has another one's format, so give -p " + fitting + '.';
  };
  for (const std::string rest : {"", " --time-limit 60 -- sh either.sh"}) {
    const std::string text = unwrapped("lilypad test usaco" + rest);
    EXPECT_TRUE(has(text, advice("gold", "silver"))) << text;
    EXPECT_TRUE(has(text, advice("metro", "bronze"))) << text;
  }
  EXPECT_FALSE(has(run("lilypad test -p gold usaco").output, "give -p"));
  EXPECT_FALSE(has(run("echo 7 >>usaco/gold/x/statement.out; lilypad test usaco/gold").output, "give -p"));
}

TEST_F(Hint, OnAnInputThatReadsAsAnotherProblems) {
  const std::string bronze = "2 3 1 2\r\n3 0 0 \r\n0 0 4";
  for (const char* command : {"lilypad", "lilypad explain", "lilypad validate", "lilypad check - gone"})
    EXPECT_TRUE(has(run(command, bronze).errors, "so give -p bronze")) << command;
  for (const std::string problem : {"steps", "metro", "143a", "143b", "143d"}) {
    EXPECT_TRUE(
        has(run("lilypad gen --seed 1 -p " + problem + " | lilypad").errors, "so give -p " + problem));
  }
  EXPECT_FALSE(has(run("lilypad -p gold", bronze).errors, "-p"));
  for (const char* input : {"2 3 # rows, columns\n3 0 0\n0 0 4\n", "2 3 3 0 9 0 0 4\n",
                            "2 3 1 2 3 0 9 0 0 4\n", "2 3\n3 0 0\n0\n", "2 4\n3 0 1 2\n"}) {
    for (const char* command : {"lilypad", "lilypad -p bronze"}) {
      const Outcome outcome = run(command, input);
      EXPECT_EQ(outcome.status, 1);
      EXPECT_FALSE(has(outcome.errors, "-p"));
    }
  }
}

TEST_F(Hint, OnASkippedLine) {
  expect_refusal("lilypad", 1, R"(; ignored 1 line of text, starting with '"2" "3"')",
                 "\"2\" \"3\"\n3 0 0\n0 0 4\n");
  EXPECT_FALSE(has(run("lilypad", "2 3\n3 0 0\n0 0 9\n").errors, "ignored"));
}

}  // namespace
}  // namespace lilypad::test
