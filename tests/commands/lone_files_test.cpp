/// What `test` makes of a file that is in no pair.
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"

namespace lilypad::test {
namespace {

/// The folder d has one good pair.
class LoneFile : public Shell {
 protected:
  LoneFile() {
    write("d/1.in", pond);
    write("d/1.out", "0\n1\n1\n");
  }

  const std::string pond = "2 3\n3 0 0\n0 0 4\n";
};

TEST_F(LoneFile, IsAnInputIfItReadsAsOneWhateverItIsCalled) {
  for (const std::string name : {"2.in", "2.test", "tests/2.txt", "lily.in2", "2.stdin", "pond.in.large",
                                 "2.out", "README", "pond.cpp", "-"}) {
    write("d/" + name, pond);
    for (const std::string& paths : {std::string("d"), "d/1.in d/" + name}) {
      const Outcome right = run("lilypad test --time-limit 60 " + paths + " -- lilypad");
      EXPECT_TRUE(has(right.output, " ms), against lilypad's own answer\n"));
      EXPECT_EQ(last_line(right.output) + right.errors, "2 passed, 0 failed\n");
      EXPECT_TRUE(has(run("lilypad test --time-limit 60 " + paths + " -- echo -1").output,
                      "d/" + name + ": wrong answer"));
    }
    const Outcome without_program = run("lilypad test d");
    EXPECT_TRUE(has(without_program.output, "d/" + name + ": FAIL (0 ms)\n  silver: no answer file;"));
    EXPECT_FALSE(has(without_program.output, "taken for"));
    EXPECT_EQ(without_program.status, 1);
    run("rm d/" + name);
  }
  EXPECT_FALSE(has(run("lilypad test d --time-limit 60 -- lilypad").output, "own answer"));
}

TEST_F(LoneFile, IsNotStandardInputIfItIsCalledADash) {
  write("-", pond);
  EXPECT_TRUE(has(run("lilypad test - --time-limit 60 -- lilypad", "1 1").output, "./-: ok"));
}

TEST_F(LoneFile, IsAnInputAsPeopleSaveIt) {
  std::string utf16 = "\xFF\xFE";
  for (const char byte : pond) utf16 += {byte, '\0'};
  for (const std::string& text : {utf16, "\xEF\xBB\xBF" + pond, std::string(10000, '\n') + pond,
                                  std::string("\t2,3\r\n300\r\n004"), pond + "The end\n"}) {
    write("d/pond", text);
    EXPECT_EQ(last_line(run("lilypad test d --time-limit 60 -- lilypad").output), "2 passed, 0 failed\n");
  }
}

TEST_F(LoneFile, IsReadAsTheProblemOfItsFolder) {
  write("d/bronze/pond", "2 3 1 2\n3 0 0\n0 0 4\n");
  write("d/pond", read("d/bronze/pond"));
  const std::string output = run("lilypad test d").output;
  EXPECT_TRUE(has(output, "d/bronze/pond: FAIL (0 ms)\n  bronze: no answer file;"));
  EXPECT_EQ(last_line(output), "1 passed, 1 failed\n");
}

TEST_F(LoneFile, IsSkippedOrFailsIfItsCountIsTooLarge) {
  write("d/huge", text_of(corridor(1000, Cell::lilypad)));
  run("cp \"$SAMPLES\"/silver/count-past-64-bits.in d/large");
  const std::string output = run("lilypad test d --time-limit 60 -- lilypad").output;
  EXPECT_TRUE(has(output, "d/huge: FAIL (0 ms)\n  silver: no answer file, and the count is past"));
  EXPECT_EQ(last_line(output), "2 passed, 1 failed\n");
  EXPECT_EQ(last_line(run("lilypad test d --time-limit 60 --skip overflow -- lilypad").output),
            "1 passed, 0 failed, 2 skipped\n");
}

TEST_F(LoneFile, IsNoCaseAndIsNotNamedIfItIsADocumentASourceOrAProgram) {
  for (const auto& [name, text] : {std::pair{"README", "Cases\n1 2\n"},
                                   {"input.md", "Sample\n1 2\n"},
                                   {"in/README.txt", ""},
                                   {"input.h", ""},
                                   {"gen_input.py", "x = [\n1, 2\n]"},
                                   {"2.in", "#!/bin/sh\n"},
                                   {"2.out", "\177ELF\n1\n"}})
    write(std::string("d/") + name, text);
  for (const char* rest : {"d", "d -- lilypad", "d/1.in $(find d -type f) -- lilypad"}) {
    const std::string output = run(std::string("lilypad test --time-limit 60 ") + rest).output;
    EXPECT_EQ(last_line(output), "1 passed, 0 failed\n") << output;
    EXPECT_FALSE(has(output, "not run"));
  }
}

TEST_F(LoneFile, FailsWithTheReasonThatItWasTaken) {
  write("d/test.txt", pond);
  run("mkdir d/01; cp d/1.in d/01/input.txt; cp d/1.out d/01/output.txt");
  const std::string pointer = "version https://git-lfs.github.com/spec/v1\nsize 14\n";
  const std::string merged = "<<<<<<< HEAD\n" + pond + "=======\n" + pond + ">>>>>>> other\n";
  const std::vector<std::tuple<std::string, std::string, std::string, std::string>> table{
      {"2.in", pointer, "found only text", "is named like d/1.in"},
      {"large.IN", merged, "d/large.IN:6:1: expected the end of the input", "is named like d/1.in"},
      {"test2.txt", "3 2\n3 0 0\n0 0 4\n", "the sizes look swapped", "is named like d/test.txt"},
      {"02/output.txt", "Done", "no input file", "is named like d/01/output.txt"},
      {"20.out", "0\n1\n1\n", "no input file", "is named like d/1.out"},
      {"more/2.in", "2 3\n3 0 0\n", "d/more/2.in:3:1: expected row 2",
       "has a line of numbers and its path has the word 'in'"},
      {"more/2.in", merged, "expected the end", "has a line of numbers and its path has the word 'in'"},
      {"inputs/2.txt", " \r\n", "found an empty input", "is empty and its path has the word 'input'"},
      {"large.ans", "-1\n", "no input file", "has a line of numbers and its path has the word 'ans'"}};
  for (const auto& [name, text, reason, signs] : table) {
    write("d/" + name, text);
    for (const char* paths : {"d", "d/*", "$(find d -type f)"}) {
      const std::string output =
          unwrapped("lilypad test --time-limit 60 " + std::string(paths) + " -- lilypad");
      for (const std::string& part :
           {"d/" + name + ": FAIL", reason, "as it " + signs, std::string("start its name with a dot. "),
            std::string("3 passed, 1 failed")})
        EXPECT_TRUE(has(output, part));
    }
    run("rm -rf d/" + name + " d/inputs d/more d/02");
  }
}

TEST_F(LoneFile, IsRunBelowATitleIfItBelongsToACase) {
  for (const std::string name : {"d/2.in", "d/more/input.txt"}) {
    write(name, "A small pond\n" + pond);
    const Outcome outcome = run("lilypad test d --time-limit 60 -- lilypad");
    EXPECT_EQ(last_line(outcome.output), "2 passed, 0 failed\n");
    EXPECT_TRUE(has(outcome.errors, name + ":1: note: ignored 1 line"));
    run("rm " + name);
  }
}

TEST_F(LoneFile, IsACaseAsAPathButOnlyNamedInAFolderIfItHasNoWord) {
  write("d/2.txt", "3 2\n3 0 0\n0 0 4\n");
  write("d/pond.txt", "A small pond\n" + pond);
  const std::string searched = unwrapped("lilypad test d --time-limit 60 -- lilypad");
  for (const char* part : {"were not run: d/2.txt:2:5: expected 2 cells", "d/pond.txt: it reads as an input",
                           "1 passed, 0 failed"})
    EXPECT_TRUE(has(searched, part));
  for (const std::string paths : {"d/*", "d d/2.txt d/pond.txt"}) {
    const std::string given = unwrapped("lilypad test --time-limit 60 " + paths + " -- lilypad");
    for (const char* part : {"d/2.txt: FAIL", "was given as a PATH", "d/pond.txt: ok", "2 passed, 1 failed"})
      EXPECT_TRUE(has(given, part));
    EXPECT_FALSE(has(given, "not run"));
  }
}

TEST_F(LoneFile, FailsWithAnAnswersWordOnlyIfTheFilesAreUnderTest) {
  for (const auto& [name, text] : {std::pair{"my.out", "0\n1\n1\n"},
                                   {"output.txt", ""},
                                   {"out/2.txt", "($1,000.00)\n"},
                                   {"O.2", "7\n"},
                                   {"02.a", "7\n"}}) {
    const std::string file = std::string("d/") + name;
    write(file, text);
    for (const std::string& paths : {std::string("d"), "d/1.in " + file}) {
      EXPECT_TRUE(has(unwrapped("lilypad test " + paths), file + ": FAIL (0 ms) silver: no input file"));
      const std::string output = unwrapped("lilypad test --time-limit 60 " + paths + " -- lilypad");
      EXPECT_TRUE(has(output, "were not run: " + file +
                                  ": it looks like an answer or a saved output, and has no input;"));
      EXPECT_TRUE(has(output, "1 passed, 0 failed"));
    }
    run("rm " + file);
  }
}

TEST_F(LoneFile, GetsTheNameOfTheInputThatItLacks) {
  for (const auto& [answer, input] : {std::pair{"large.out", "large.in"},
                                      {"no_answer.ans", "no_answer.in"},
                                      {"POND.OUT", "POND.IN"},
                                      {"myOutput.txt", "myInput.txt"},
                                      {"expected_output.txt", "input.txt"},
                                      {"O.2", "I.2"},
                                      {"02.a", "02"},
                                      {"out/outside.txt", "in/outside.txt"}}) {
    write(std::string("d/") + answer, "-1\n");
    for (const std::string rest : {"", " --time-limit 60 -- lilypad"}) {
      EXPECT_TRUE(has(unwrapped("lilypad test d" + rest),
                      std::string("; an input named d/") + input + " would pair with it"));
    }
    write(std::string("d/") + input, "1 2\n3 4\n");
    EXPECT_EQ(run("lilypad test d").status, 0) << answer;
  }
}

TEST_F(LoneFile, GetsNoNameForItsInputThatWouldNotPair) {
  write("e/1.txt", pond);
  write("e/1.ans", "0\n1\n1\n");
  EXPECT_TRUE(has(run("lilypad test e -- lilypad").output, "; an input named e/1.in would pair with it\n"));
  // Neither inp.txt nor pond.big would pair, and 1.in is taken by a folder.
  for (const std::string answer : {"ansp.txt", "pond.big.a", "1.ans"}) {
    write("e/" + answer, "-1\n");
    const std::string output = run("mkdir -p e/1.in; lilypad test e/" + answer).output;
    EXPECT_TRUE(has(output, "no input file for the answer file e/" + answer + '\n'));
  }
}

TEST_F(LoneFile, IsNotAnAnswerJustByAnAddedNumber) {
  run("mv d/1.in d/in.txt; mv d/1.out d/out.txt; cp d/out.txt d/out2.txt");
  EXPECT_EQ(run("lilypad test d --time-limit 60 -- lilypad").status, 0);
}

TEST_F(LoneFile, IsPassedOverInSilenceOnlyWithNoSignOfACase) {
  write("d/VERSION", "1.4.0\n");
  write("d/notes.txt", "2 ponds\n");
  write("d/scores.csv", "1,2\n");
  EXPECT_EQ(run("cd d; lilypad test . --time-limit 60 -- lilypad >output.log").status, 0);
  EXPECT_FALSE(has(read("d/output.log"), "not run"));
  write("d/input.txt", "To do");
  EXPECT_TRUE(has(unwrapped("lilypad test d"), "were not run: d/input.txt:1:1: expected the number of rows"));
  EXPECT_TRUE(has(unwrapped("lilypad test d/1.in d/scores.csv"), "were not run: d/scores.csv:2:1: "));
  EXPECT_TRUE(has(unwrapped("mkfifo pipe; lilypad test d/1.in pipe"), "were not run: pipe: it is a pipe"));
}

TEST_F(LoneFile, GetsAReasonIfItIsAmongTheFirstFewInDoubt) {
  const std::string output = unwrapped("for n in $(seq 20); do echo 7 >d/x$n; done; lilypad test d");
  for (const char* part :
       {"d/x3:2:1: expected the number of columns", "17 more: d/x4, ", "1 passed, 0 failed"})
    EXPECT_TRUE(has(output, part));
  EXPECT_FALSE(has(output, "d/x4:"));
}

TEST_F(LoneFile, LeadsToItsProblemAndToStressIfThereIsNoCase) {
  write("1119_Metro/test.txt", contents(LILYPAD_SOURCE_DIR "/samples/metro/statement.in"));
  const std::string call = "lilypad test 1119_Metro --time-limit 60";
  for (const char* rest : {"", " -- lilypad -p metro"}) {
    const Outcome outcome = run(call + rest);
    EXPECT_TRUE(has(outcome.output, "so give -p metro\n"));
    EXPECT_TRUE(has(outcome.errors, "stress -- COMMAND' needs no cases"));
    EXPECT_EQ(outcome.status, 1);
  }
  for (const char* rest : {" -- lilypad", " -- echo 384", " -p gold"})
    EXPECT_FALSE(has(run(call + rest).output, "give -p")) << rest;
  EXPECT_FALSE(has(run("lilypad test d").errors, "stress"));
}

TEST_F(LoneFile, IsNotLoadedIfItIsNeitherRunNorCompared) {
  if (!can_limit_memory()) GTEST_SKIP() << "the address space cannot be limited";
  // These files have holes, so they take no room.
  run("cd d; for n in 2.out 3.out x.ans y.in z.txt; do echo 7 >$n; dd of=$n bs=1 seek=16000000 count=0; "
      "done");
  EXPECT_EQ(last_line(run("ulimit -v 16000; lilypad test d").output), "1 passed, 4 failed\n");
}

TEST_F(LoneFile, FailsIfItIsABrokenLinkThatMayHaveLedToACase) {
  for (const auto& [name, signs] : {std::pair{"more", "it is a broken link that may have led to a folder"},
                                    {"2.in", "it is named like d/1.in"},
                                    {"input.txt", "it cannot be read and its path has the word 'input'"}}) {
    const std::string output = unwrapped(std::string("ln -s gone d/") + name + "; lilypad test d -- lilypad");
    for (const char* part : {"cannot open", signs, "1 passed, 1 failed"}) EXPECT_TRUE(has(output, part));
    run(std::string("rm d/") + name);
  }
}

TEST_F(LoneFile, TakesNoWordFromAboveTheFolderThatIsSearched) {
  write("d/more/notes.txt", "Cases:\n1\n");
  run("cp d/1.* d/more");
  run("mkdir inputs; mv d inputs");
  for (const char* call :
       {"lilypad test inputs/d", "lilypad test \"$PWD\"/inputs/d/*", "cd inputs; lilypad test ."})
    EXPECT_EQ(run(call).status, 0) << call;
  for (const char* call : {"lilypad test .", "lilypad test inputs/"}) EXPECT_EQ(run(call).status, 1) << call;
}

TEST_F(LoneFile, GetsAVerdictThatNoOtherFileChanges) {
  write("d/notes.txt", "The pond is small.");
  write("d/.2.in", pond);
  write("d/2.in~", pond);
  for (const char* change : {"mkfifo d/pipe.in", "touch d/zz.md"}) {
    run(change);
    for (const char* paths : {"d", "d/*", "d/1.in d/1.out d/notes.txt", "d/1.in d/.2.in d/2.in~ d/pipe.in"})
      EXPECT_EQ(last_line(run(std::string("lilypad test ") + paths).output), "1 passed, 0 failed\n") << paths;
  }
  const Outcome outcome = run("lilypad test d/notes.txt");
  EXPECT_TRUE(has(outcome.errors, "none of the PATHs is a case"));
  EXPECT_EQ(outcome.status, 1);
  expect_refusal("lilypad test d/1.in d/2.in", 1, "d/2.in: cannot list");
  expect_refusal("lilypad test sh", 1, "sh: cannot list");
}

TEST_F(LoneFile, IsTakenForACommandIfItIsASourceOrAProgram) {
  write("d/mine.cpp", "int main() {}");
  write("mine", "#!/bin/sh\n");
  for (const char* paths :
       {"d/*", "d/mine.cpp", "d/mine.cpp d/1.in", "d/1.in d/mine.cpp", "d mine", "mine d", "d sh"})
    expect_refusal(std::string("lilypad test ") + paths, 2, "a COMMAND goes after --");
  EXPECT_EQ(run("lilypad test d && lilypad test d/* mine --time-limit 60 -- lilypad").status, 0);
}

TEST_F(LoneFile, ShowsByTheOutputThatAProgramSolvesAnotherProblem) {
  run("mkdir -p ponds gold; for to in ponds gold; do cp \"$SAMPLES\"/silver/statement.in $to; done");
  const std::string call = "lilypad test --time-limit 60 ";
  EXPECT_TRUE(has(unwrapped(call + "ponds -- lilypad -p gold"),
                  "silver was assumed, as no problem was named; "
                  "the case has another one's format, so give -p gold."));
  EXPECT_TRUE(has(unwrapped(call + "gold -- lilypad"),
                  "/work/gold; the case has another one's format, so give -p silver."));
  for (const char* rest :
       {"ponds", "ponds -- sh -c 'lilypad | head -n 2'", "ponds -p silver -- lilypad -p gold"})
    EXPECT_FALSE(has(unwrapped(call + rest), "give -p")) << rest;
}

}  // namespace
}  // namespace lilypad::test
