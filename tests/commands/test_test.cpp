#include "helpers/shell.hpp"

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
  for (const char* stray :
       {"2.out", "9.out", "notes.txt", "input_format.txt", "I.txt", "._2.in", ".git/1.in"}) {
    write(std::string("d/") + stray, "stray");
  }
  EXPECT_EQ(run("ln -s . d/loop; lilypad test d | sed 's/ ([0-9]* ms)$//'").output,
            "d/2.in: ok\nd/3.IN: ok\nd/10.in: ok\nd/a 'b'/I.1: ok\nd/input07.txt: ok\n5 passed, 0 failed\n");
}

TEST_F(Folder, PairsAnyPathsThatDifferByAWord) {
  const std::vector<std::pair<std::string, std::string>> pairs{{"in2.txt", "ans2.txt"},
                                                               {"input3", "output3"},
                                                               {"01/POND.INP", "01/POND.OUT"},
                                                               {"sample_input_4.txt", "sample_output_4.txt"},
                                                               {"input/5.txt", "output/5.txt"},
                                                               {"in/6.in", "out/6.out"},
                                                               {"in/7.in", "in/7.ans"},
                                                               {"pond.in.8", "pond.out.8"},
                                                               {"testInput9.txt", "testOutput9.txt"},
                                                               {"main10.in.txt", "main10.out.txt"},
                                                               {"tests/11", "tests/11.a"}};
  for (const auto& [input, answer] : pairs) add_case("d/" + input, "d/" + answer);
  for (const char* stray : {"in.txt", "out.txt", "main1.cpp", "I/sol1.cpp", "O/sol1.cpp", "in99.txt"})
    write(std::string("d/") + stray, "stray");
  const Outcome outcome = run("lilypad test d");
  EXPECT_TRUE(has(outcome.output, "\n11 passed, 0 failed\n"));
  EXPECT_EQ(outcome.errors, "lilypad: d/in99.txt: note: skipped, as it has no answer file\n");
  EXPECT_EQ(outcome.status, 0);
  write("d/ans2.txt", "0\n1\n2\n");
  EXPECT_TRUE(has(run("lilypad test d").output, "d/in2.txt: wrong answer"));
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
  EXPECT_EQ(run("lilypad test metro/gold/").status, 0);
  EXPECT_EQ(run("lilypad test metro/gold/data").status, 1);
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
                           "jumps: expected 3, found 1", "\n1 passed, 3 failed\n"}) {
    EXPECT_TRUE(has(outcome.output, part));
  }
}

TEST_F(Folder, FailsWithNoCases) {
  const Outcome outcome = run("lilypad test .");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.errors, "no cases"));
  expect_refusal("lilypad test gone", 1, "gone: cannot list");
}

}  // namespace
}  // namespace lilypad::test
