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

  /// Returns the output with no line breaks, since a message is wrapped to the screen.
  std::string unwrapped(const std::string& command) const {
    return run(command + R"( | tr '\n' ' ' | tr -s ' ')").output;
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
    EXPECT_TRUE(has(without_program.output, "d/" + name + ": FAIL (0 ms)\n  silver: no answer file\n"));
    EXPECT_FALSE(has(without_program.output, "taken for"));
    EXPECT_EQ(without_program.status, 1);
    run("rm d/" + name);
  }
  EXPECT_FALSE(has(run("lilypad test d --time-limit 60 -- lilypad").output, "own answer"));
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
  EXPECT_TRUE(has(output, "d/bronze/pond: FAIL (0 ms)\n  bronze: no answer file\n"));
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

TEST_F(LoneFile, FailsWithTheSignsThatItIsACasesFile) {
  const std::vector<std::tuple<std::string, std::string, std::string, std::string>> table{
      {"2.in", "2 3\n3 0 0\n", "d/2.in:3:1: expected row 2",
       "starts with a number and its path has the word 'in'"},
      {"2.in", "", "found an empty input", "is empty and its path has the word 'in'"},
      {"inputs/2.txt", " \r\n", "found an empty input", "is empty and its path has the word 'input'"},
      {"2.ans", "-1\n", "no input file", "starts with a number and its path has the word 'ans'"},
      {"out/2.txt", "($0.00)\n", "no input file", "starts with a number and its path has the word 'out'"},
      {"O.2", "7\n", "no input file", "starts with a number and its path has the word 'o'"},
      {"02.a", "7\n", "no input file", "starts with a number and its path has the word 'a'"}};
  for (const auto& [name, text, reason, signs] : table) {
    write("d/" + name, text);
    for (const std::string& paths :
         {std::string("d"), std::string("d/*"), "d/1.in d/" + name + " -- lilypad"}) {
      const std::string output = unwrapped("lilypad test --time-limit 60 " + paths);
      for (const std::string& part :
           {"d/" + name + ": FAIL", reason, "as it " + signs, std::string("start its name with a dot. "),
            std::string("1 passed, 1 failed")})
        EXPECT_TRUE(has(output, part));
    }
    run("rm -rf d/" + name + " d/inputs d/out");
  }
}

TEST_F(LoneFile, FailsIfItIsABrokenLinkThatMayHaveLedToACase) {
  for (const auto& [name, signs] : {std::pair{"more", "it is a broken link that may have led to a folder"},
                                    {"2.in", "it cannot be read and its path has the word 'in'"}}) {
    const std::string output = unwrapped(std::string("ln -s gone d/") + name + "; lilypad test d -- lilypad");
    for (const char* part : {"cannot open", signs, "1 passed, 1 failed"}) EXPECT_TRUE(has(output, part));
    run(std::string("rm d/") + name);
  }
}

TEST_F(LoneFile, TakesNoWordFromAboveTheFolderThatIsSearched) {
  write("d/notes.txt", "1 case");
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
