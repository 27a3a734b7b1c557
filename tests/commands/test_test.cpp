#include <csignal>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"

namespace lilypad::test {
namespace {

class Folder : public Shell {
 protected:
  void add_case(const std::string& input, const std::string& answer) const {
    write(input, "2 3\n3 0 0\n0 0 4\n");
    write(answer, "0\r\n1 \r\n1");
  }
};

TEST_F(Folder, PassesAllSamples) {
  const Outcome outcome = run("lilypad test --time-limit 60 \"$SAMPLES\"");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_TRUE(has(outcome.output, '\n' + run(R"(printf %d $(find "$SAMPLES" -name '*.in' | wc -l))").output +
                                      " passed, 0 failed\n"));
}

TEST_F(Folder, PassesTheCasesPastTheJudgesLimits) {
  EXPECT_TRUE(has(run("lilypad test --time-limit 60 \"$SAMPLES/../tests/past-limits\"").output,
                  "\n9 passed, 0 failed"));
}

TEST_F(Folder, KnowsTheNamingsAndSortsByNumber) {
  add_case("d/10.in", "d/10.out");
  add_case("d/2.in", "d/2.ans");
  add_case("d/3.IN", "d/3.OUT");
  add_case("d/a 'b'/I.1", "d/a 'b'/O.1");
  add_case("d/input07.txt", "d/output07.txt");
  for (const char* stray : {"2.out", "info.txt", "notes.txt", "input_format.md", "._2.in", ".git/1.in"}) {
    write(std::string("d/") + stray, "stray");
  }
  EXPECT_EQ(run("ln -s . d/loop; lilypad test d | sed 's/ ([0-9]* ms)$//'").output,
            "d/2.in: ok\nd/3.IN: ok\nd/10.in: ok\nd/a 'b'/I.1: ok\nd/input07.txt: ok\n5 passed, 0 failed\n");
}

TEST_F(Folder, FollowsEveryLinkButOneBackToAFolderThatItIsInside) {
  add_case("d/real/1.in", "d/real/1.out");
  add_case("elsewhere/2.in", "elsewhere/2.out");
  write("elsewhere/2.out", "-1\n");
  add_case("questions/3.txt", "replies/3.txt");
  const Outcome outcome =
      run("ln -s real d/alias; ln -s ../elsewhere d/linked; ln -s ../d elsewhere/back; ln -s gone d/broken; "
          "ln -s gone d/notes.md; ln -s ../questions d/in; ln -s ../replies d/out; lilypad test d");
  for (const char* part : {"d/in/3.txt: ok", "d/linked/2.in: wrong answer", "d/real/1.in: ok",
                           "d/alias/1.in: ok", "d/broken: FAIL", "\n3 passed, 2 failed\n"})
    EXPECT_TRUE(has(outcome.output, part));
  EXPECT_EQ(outcome.errors, "");
}

TEST_F(Folder, RunsInputsThatTwoProblemsShareThroughALink) {
  add_case("d/silver/in/1.txt", "d/silver/out/1.txt");
  write("d/gold/out/1.txt", "0\n7\n");
  run("ln -s ../silver/in d/gold/in");
  EXPECT_EQ(last_line(run("lilypad test d").output), "1 passed, 1 failed\n");
  for (const char* call : {"lilypad test d", "lilypad test d/gold", "lilypad test d/gold/in/1.txt",
                           "cd d/gold/in; lilypad test 1.txt"}) {
    const std::string output = run(call).output;
    for (const char* part : {"1.txt: wrong answer (", " ms)\n  gold: ",
                             "1.txt: the answer file is wrong: count: lilypad gets 1, the file has 7;"})
      EXPECT_TRUE(has(output, part)) << call;
  }
}

TEST_F(Folder, RefusesAWebOfLinksAtItsBound) {
  add_case("real/1.in", "real/1.out");
  run("mkdir d; for n in $(seq 100); do ln -s ../real d/$n; done");
  EXPECT_EQ(last_line(run("lilypad test d").output), "100 passed, 0 failed\n");
  expect_refusal("ln -s ../real d/101; lilypad test d", 1, "by more paths than the limit of 100");
  // Each folder links twice to the next, so the last has a billion paths.
  run("for n in $(seq 30); do mkdir -p web/$n; for to in in out; do ln -s ../$((n + 1)) web/$n/$to; done; "
      "done");
  expect_refusal("lilypad test web", 1, "web: its links lead to ");
}

TEST_F(Folder, FailsAFilePastItsLimitUnreadAndGoesOn) {
  for (const std::string stem : {"d/1", "d/2", "d/3"}) add_case(stem + ".in", stem + ".out");
  // These files have holes, so they take no room.
  run("dd of=d/1.in bs=1 seek=536870913 count=0; dd of=d/2.out bs=1 seek=16777217 count=0");
  const Outcome outcome = run(std::string(can_limit_memory() ? "ulimit -v 16000; " : "") + "lilypad test d");
  for (const char* part : {"d/1.in: FAIL (0 ms)\n  silver: d/1.in: the file is past the limit of 512 MiB\n",
                           "d/2.in: FAIL (0 ms)\n  silver: d/2.out: the file is past the limit of 16 MiB\n",
                           "\n1 passed, 2 failed\n"})
    EXPECT_TRUE(has(outcome.output, part));
}

TEST_F(Folder, PairsAnyPathsThatDifferByAWord) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"in2.txt", "ans2.txt"},
      {"input3", "output3"},
      {"01/POND.INP", "01/POND.OUT"},
      {"sample_input_4.txt", "sample_output_4.txt"},
      {"input/5.txt", "output/5.txt"},
      {"in/6.in", "out/6.out"},
      {"in/7.in", "in/7.ans"},
      {"pond.in.8", "pond.out.8"},
      {"testInput9.txt", "testOutput9.txt"},
      {"main10.in.txt", "main10.out.txt"},
      {"tests/11", "tests/11.a"},
      {"english/example.01", "english/example.01.a"},
      {"16/input.txt", "16/expected_output.txt"},
      {"inputs/12.txt", "outputs/12.txt"},
      {"in/13_no_answer.txt", "out/13_no_answer.txt"},
      {"in/14.in", "out/14.in"},
      {"in/15", "out/15"}};
  for (const auto& [input, answer] : pairs) add_case("d/" + input, "d/" + answer);
  for (const char* stray : {"main1.cpp", "in/7.out", "I/sol1.cpp", "O/sol1.cpp"})
    write(std::string("d/") + stray, "stray");
  const Outcome outcome = run("lilypad test d");
  EXPECT_TRUE(has(outcome.output, "\n17 passed, 0 failed\n"));
  EXPECT_EQ(outcome.errors, "");
  EXPECT_EQ(outcome.status, 0);
  for (const auto& [input, answer] : pairs)
    EXPECT_TRUE(has(run("lilypad test d/" + input).output, "\n1 passed, 0 failed\n"));
  write("d/ans2.txt", "0\n1\n2\n");
  EXPECT_TRUE(has(run("lilypad test d").output, "d/in2.txt: wrong answer"));
}

TEST_F(Folder, RunsACaseThatIsOnlyAnotherOnesSecondChoiceOfAnswer) {
  add_case("d/in/1.in", "d/in/1.out");
  add_case("d/out/1.in", "d/out/1.out");
  EXPECT_EQ(last_line(run("lilypad test d").output), "2 passed, 0 failed\n");
}

TEST_F(Folder, TakesTheProblemFromTheOptionOrTheFolder) {
  write("P1606/1.in", "2 3\n3 0 0\n0 0 4\n");
  write("P1606/1.out", "0\n1\n");
  EXPECT_EQ(run("lilypad test .").status, 0);
  EXPECT_EQ(run("cd P1606 && lilypad test .").status, 0);
  EXPECT_EQ(run("lilypad test -p silver P1606/").status, 1);
  EXPECT_EQ(
      run("mkdir -p metro/gold/data/sample; mv P1606/* metro/gold/data/sample; lilypad test metro").status,
      0);
}

TEST_F(Folder, GivesACaseOneProblemHoweverItIsNamed) {
  for (const std::string top : {"gold", "plain"}) {
    write(top + "/feb07/cases/1.in", "2 3\n3 0 0\n0 0 4\n");
    write(top + "/feb07/cases/1.out", "0\n1\n");
  }
  run("mkdir links; ln -s ../plain links/gold; ln -s gold alias");
  for (const std::string top : {"gold", "links/gold", "alias"}) {
    for (const char* call :
         {"lilypad test $t", "lilypad test $t/feb07/cases/", "lilypad test $t/feb07/cases/1.in",
          "lilypad test $PWD/$t/feb07", "lilypad test $PWD/$t/feb07/cases/*", "cd $t/feb07; lilypad test .",
          "cd $t/feb07/cases; lilypad test 1.in", "cd $t/feb07/cases; lilypad test ../cases",
          "env PWD=/ lilypad test $t/feb07"})
      EXPECT_EQ(run("t=" + top + "; " + call).status, 0) << top << ": " << call;
  }
  EXPECT_EQ(run("lilypad test gold/../plain").status, 1);
}

TEST_F(Folder, TellsCasesApartThatDifferOnlyInAWordOrInCapitals) {
  const std::vector<std::string> stems{"d/max_input", "d/max_answer", "d/x", "d/X"};
  for (const std::string& lost : stems) {
    for (const std::string& stem : stems) add_case(stem + ".in", stem + ".out");
    if (run("ls d | grep -c .").output != "8\n") GTEST_SKIP() << "this file system ignores letter case";
    EXPECT_EQ(last_line(run("lilypad test d").output), "4 passed, 0 failed\n");
    EXPECT_EQ(run("rm " + lost + ".in; lilypad test d").status, 1) << lost;
  }
}

TEST_F(Folder, FailsFaultyCasesAndGoesOn) {
  add_case("d/1.in", "d/other.out");
  add_case("d/2.in", "d/2.out");
  write("d/2.in", "2 x");
  add_case("d/3.in", "d/3.out");
  write("d/3.out", "0\n3\n1\n");
  add_case("d/4.in", "d/4.out");
  const Outcome outcome = run("lilypad test d");
  EXPECT_EQ(outcome.status, 1);
  for (const char* part : {"d/1.in: FAIL", "no answer file", "d/2.in:1:3: expected", "d/3.in: wrong answer",
                           "jumps: lilypad gets 1, the file has 3", "d/other.out: FAIL", "no input file",
                           "\n1 passed, 4 failed\n"}) {
    EXPECT_TRUE(has(outcome.output, part));
  }
}

TEST_F(Folder, TakesSeveralPaths) {
  add_case("a/1.in", "a/1.out");
  add_case("b/large.input", "b/large.output");
  write("gold/1.in", read("a/1.in"));
  write("gold/1.out", "0\n1\n");
  EXPECT_EQ(run("lilypad test gold/1.in a ./a/1.in b/* | sed 's/ ([0-9]* ms)$//'").output,
            "gold/1.in: ok\na/1.in: ok\nb/large.input: ok\n3 passed, 0 failed\n");
  EXPECT_EQ(run("cd gold; lilypad test 1.in").status, 0);
  const Outcome with_empty = run("mkdir c; lilypad test a c");
  EXPECT_EQ(with_empty.status, 1);
  EXPECT_TRUE(has(with_empty.errors, "c: no cases"));
  expect_refusal("lilypad test a gone", 1, "gone: cannot list");
}

TEST_F(Folder, EndsWithTheFailedCasesAndReportsOnlyOneInFull) {
  for (int number = 1; number <= 10; ++number)
    add_case("d/" + std::to_string(number) + ".in", "d/" + std::to_string(number) + ".out");
  write("d/11.in", "");
  const std::string output = run("lilypad test d --time-limit 60 -- sh -c 'echo >>runs; echo -1'").output;
  EXPECT_EQ(output.substr(output.find("Failed cases:")),
            "Failed cases:\n  wrong answer: d/1.in, d/2.in, d/3.in, d/4.in, d/5.in, d/6.in, d/7.in,\n"
            "    d/8.in, and 2 more\n  FAIL: d/11.in\n0 passed, 11 failed\n");
  EXPECT_EQ(run("grep -c 'found:'", output).output, "1\n");
  EXPECT_EQ(run("grep -c 'silver: wrong answer: '", output).output, "10\n");
  EXPECT_EQ(read("runs").size(), 11U);  // Only that failure is run again.
}

TEST_F(Folder, SkipsCountsPast63BitsOnRequest) {
  const std::string call = "lilypad test --time-limit 60 --skip overflow \"$SAMPLES\"/silver";
  const Outcome outcome = run(call + " -- " + wrong_program("silver_count_in_64_bits"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(last_line(outcome.output), "24 passed, 0 failed, 3 skipped\n");
  EXPECT_EQ(last_line(run(call + "/statement.in").output), "1 passed, 0 failed\n");
  EXPECT_EQ(run(call + "/count-past-64-bits.in").status, 1);
  expect_refusal("lilypad test . --skip line", 2, "expected overflow");
}

TEST_F(Folder, ChecksTheAnswerFilesThatAProgramIsJudgedBy) {
  add_case("d/1.in", "d/1.out");
  write("d/1.out", "0\n1\n9\n");
  const Outcome spoilt = run("lilypad test d --time-limit 60 -- cat d/1.out");
  EXPECT_EQ(spoilt.status, 1);
  EXPECT_TRUE(has(spoilt.output, "d/1.in: FAIL"));
  EXPECT_TRUE(has(spoilt.output, "the answer file is wrong: count: lilypad gets 1, the file has 9"));

  write("d/1.out", "0\n59\n2776116951337788537\n");
  run("cp \"$SAMPLES\"/silver/count-past-64-bits.in d/1.in");
  for (const std::string program : {"cat d/1.out", "lilypad"}) {
    const Outcome wrapped = run("lilypad test d --time-limit 60 -- " + program);
    EXPECT_EQ(wrapped.status, 1);
    for (const char* part : {"d/1.in: FAIL", "its count has wrapped at 64 bits", "--skip overflow"})
      EXPECT_TRUE(has(wrapped.output, part));
  }
  add_case("d/2.in", "d/2.out");
  EXPECT_EQ(last_line(run("lilypad test d --time-limit 60 --skip overflow -- lilypad").output),
            "1 passed, 0 failed, 1 skipped\n");
}

TEST_F(Folder, NamesAFaultyAnswerFileAndSaysWhatToDo) {
  add_case("d/input.txt", "d/output.txt");
  for (const char* old : {"", "0\n2\n", "0\n1\n1\n1\n", "0\n1\n7\n", "-1\n", "Done"}) {
    write("d/output.txt", old);
    for (const std::string rest : {"", " -- lilypad"}) {
      const std::string output = unwrapped("lilypad test d" + rest);
      for (const char* part : {"d/output.txt: the answer file is wrong",
                               "remove that file, or write it again", "0 passed, 1 failed"})
        EXPECT_TRUE(has(output, part));
      EXPECT_FALSE(has(output, "the output"));
    }
  }
  write("d/answer.txt", "0\n1\n1\n");
  EXPECT_EQ(last_line(run("lilypad test d --time-limit 60 -- lilypad").output), "1 passed, 0 failed\n");
  write("143e/1.in", "3 3\n");
  write("143e/1.out", "0\n...\n...\n...\n");
  EXPECT_TRUE(
      has(run("lilypad test 143e").output, "143e/1.out: the answer file is wrong: pieces: lilypad gets 1"));
}

/// Runs `test` on three cases, with a program that also does something to them.
class ChangedCases : public Folder {
 protected:
  ChangedCases() {
    for (const std::string stem : {"1", "2", "3"}) add_case("d/" + stem + ".in", "d/" + stem + ".out");
    run("cp -r d before; mkdir t");
  }

  Outcome test_with(const std::string& script) const {
    return run("TMPDIR=t lilypad test d --time-limit 60 -- sh -c " + shell_word(script));
  }

  void put_back_from_notes(const Outcome& outcome) const {
    run(R"(mkdir -p d; sed -n 's/^lilypad: \(.*\): note: .* is kept in \(.*\)/cp "\2" "\1"/p' | sh)",
        outcome.errors);
  }
};

TEST_F(ChangedCases, AreLeftAsTheyAreAndJudgedByTheEarlierAnswers) {
  const Outcome outcome = test_with("echo -1 | tee d/1.out d/3.out");
  EXPECT_EQ(last_line(outcome.output), "0 passed, 3 failed\n");
  EXPECT_EQ(read("d/1.out") + read("d/3.out"), "-1\n-1\n");
  for (const std::string name : {"d/1.out", "d/3.out"})
    EXPECT_TRUE(has(outcome.errors, name + ": note: this file changed during the run; its earlier text"));
  EXPECT_FALSE(has(outcome.errors, "program"));
  EXPECT_EQ(run("find t -type f | grep -c .").output, "2\n");
  put_back_from_notes(outcome);
  EXPECT_EQ(run("diff -r before d").status, 0);
}

TEST_F(ChangedCases, GetANoteIfAnInputChangesOrGoesInItsOwnTurn) {
  const Outcome outcome = test_with("if mkdir once; then : >d/1.in; else rm -f d/2.in; fi; lilypad");
  EXPECT_EQ(last_line(outcome.output), "3 passed, 0 failed\n");
  EXPECT_EQ(run("sed 's/ is kept in .*//'", outcome.errors).output,
            "lilypad: d/1.in: note: this file changed during the run; its earlier text\n"
            "lilypad: d/2.in: note: this file changed during the run; its earlier text\n");
  put_back_from_notes(outcome);
  EXPECT_EQ(run("diff -r before d").status, 0);
}

TEST_F(ChangedCases, AreKeptIfOnlyARunForTheReportChangesThem) {
  put_back_from_notes(test_with("read size; mkdir once || : >d/1.in; echo -1"));
  EXPECT_EQ(run("diff -r before d").status, 0);
}

TEST_F(ChangedCases, GetOneNoteWhicheverRunChangesTheInputOfAReport) {
  // The runs are those of the three cases, and then the report's.
  for (const char* runs : {"1", "2", "3", "4", "[14]"}) {
    const Outcome outcome = test_with("read size; echo >>runs; case $(grep -c '' runs) in " +
                                      std::string(runs) + ") echo $$ >d/1.in; esac; echo -1");
    EXPECT_TRUE(has(outcome.output, "  input:\n    2 3\n    3 0 0\n"));
    EXPECT_EQ(run("grep -c 'd/1.in: note: this file changed'", outcome.errors).output, "1\n") << runs;
    put_back_from_notes(outcome);
    EXPECT_EQ(run("rm runs; diff -r before d").status, 0) << runs;
  }
}

TEST_F(ChangedCases, AreNotCopiedIfTheirTextIsTheSame) {
  const Outcome outcome = test_with("cp before/* d; ls t/* | grep -vx input >&2 || lilypad");
  EXPECT_EQ(last_line(outcome.output), "3 passed, 0 failed\n");
  EXPECT_EQ(outcome.errors + run("ls -A t").output, "");
}

TEST_F(ChangedCases, FailIfTheyAreGoneAndTheRunGoesOn) {
  const Outcome outcome = test_with("rm -f d/2.in; lilypad");
  EXPECT_TRUE(
      has(outcome.output,
          "d/2.in: FAIL (0 ms)\n  silver: d/2.in: cannot open: No such file or directory\nd/3.in: ok"));
  EXPECT_EQ(last_line(outcome.output) + outcome.errors, "2 passed, 1 failed\n");
  EXPECT_EQ(run("ls d/*.in t").output, "d/1.in\nd/3.in\n\nt:\n");
}

TEST_F(ChangedCases, DoNotBlameTheProgramForAnInputThatNoLongerFitsItsAnswer) {
  const Outcome outcome = test_with("echo 1 2 3 4 >d/2.in; echo 2 3 3 0 0 0 0 4 >d/3.in; lilypad");
  EXPECT_TRUE(
      has(outcome.output,
          "d/2.in: FAIL (0 ms)\n  silver: d/2.out: the answer file is wrong: lilypad gets -1 (unreachable); "
          "the file has lilypads 0, jumps 1, count 1; remove that file, or write it again with lilypad\n"
          "d/3.in: ok"));
  EXPECT_EQ(last_line(outcome.output) + outcome.errors, "2 passed, 1 failed\n");
  EXPECT_EQ(read("d/2.in") + read("d/3.in") + run("ls -A t").output, "1 2 3 4\n2 3 3 0 0 0 0 4\n");
}

TEST_F(ChangedCases, CanBePutBackIntoAFolderThatIsGone) {
  put_back_from_notes(test_with("rm -r d; lilypad"));
  EXPECT_EQ(run("diff -r before d").output, "Only in before: 2.in\nOnly in before: 3.in\n");
}

TEST_F(ChangedCases, AreKeptAfterCtrlC) {
  std::signal(SIGINT, SIG_DFL);
  const Outcome outcome = test_with(": >d/1.in >d/3.out; kill -INT $PPID; sleep 1000");
  EXPECT_EQ(read("d/1.in") + read("d/3.out"), "");
  put_back_from_notes(outcome);
  EXPECT_EQ(run("diff -r before d").status, 0);
}

TEST_F(Folder, GoesOnAfterACasePastTheDigitLimit) {
  write("d/1.in", text_of(corridor(1000, Cell::lilypad)));
  write("d/1.out", "0\n1\n1\n");
  add_case("d/2.in", "d/2.out");
  ASSERT_TRUE(has(run("lilypad d/1.in").errors, "past the limit"));
  EXPECT_EQ(last_line(run("lilypad test d --time-limit 60 -- echo -1").output), "0 passed, 2 failed\n");
}

TEST_F(Folder, PassesOrSaysThatMemoryRanOutUnderAnyLimit) {
  if (!can_limit_memory()) GTEST_SKIP() << "the address space cannot be limited";
  write("d/1.in", text_of(open_pond(1500, 1500)));
  run("lilypad d/1.in >d/1.out");
  std::set<int> statuses;
  for (int mebibytes = 6; mebibytes <= 40; mebibytes += 2) {
    const Outcome outcome =
        run("ulimit -v " + std::to_string(mebibytes * 1024) + "; lilypad test d --time-limit 60");
    EXPECT_EQ(outcome.errors, outcome.status == 0 ? "" : "lilypad: out of memory\n") << mebibytes;
    statuses.insert(outcome.status);
  }
  EXPECT_EQ(statuses, (std::set{0, 1}));
}

TEST_F(Folder, HoldsItsOwnSolverToTheTimeLimit) {
  write("d/1.in", text_of(open_pond(2000, 2000)));
  EXPECT_TRUE(has(run("lilypad d/1.in >d/1.out; lilypad test d --time-limit 0.001").output,
                  "d/1.in: time limit exceeded"));
}

TEST_F(Folder, ColoursVerdictsOnATerminalUnlessToldNotTo) {
  if (run("script -qec true /dev/null").status != 0) GTEST_SKIP() << "no script(1) from util-linux";
  add_case("d/1.in", "d/1.out");
  EXPECT_TRUE(has(run("NO_COLOR= script -qec 'lilypad test d' /dev/null").output, "d/1.in: \x1B[32mok"));
  EXPECT_TRUE(has(run("NO_COLOR=1 script -qec 'lilypad test d' /dev/null").output, "d/1.in: ok"));
}

TEST_F(Folder, FailsWithNoCases) {
  const Outcome outcome = run("lilypad test .");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.errors, "no cases"));
  expect_refusal("lilypad test gone", 1, "gone: cannot list");
}

}  // namespace
}  // namespace lilypad::test
