/// What `test` and `check` advise for an answer file that they cannot use.
#include <string>
#include <utility>

#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

class AnswerFile : public Shell {
 protected:
  /// Expects each command that reads data/1.out to fail it with these words, and with no advice to replace
  /// it.
  void expect_no_advice_to_replace(const std::string& words) const {
    for (const char* call : {"lilypad test data", "lilypad test data -- echo 7", "lilypad test data -- false",
                             "lilypad check data/1.in /dev/null data/1.out",
                             "cat data/1.in | lilypad check - /dev/null data/1.out"}) {
      const std::string output = unwrapped(call + std::string(" 2>&1"));
      EXPECT_TRUE(has(output, "FAIL")) << call;
      EXPECT_TRUE(has(output, words)) << call;
      for (const char* advice : {"remove", "write it again"}) EXPECT_FALSE(has(output, advice)) << output;
    }
  }

  const std::string gold_pond = contents(LILYPAD_SOURCE_DIR "/samples/gold/statement.in");
};

TEST_F(AnswerFile, LeadsToItsProblemWhateverTheProgramDoes) {
  // Only the first is legal for the judge. The last has a count of routes that is past Silver's limit.
  for (const std::string& pond :
       {gold_pond, app::replaced(gold_pond, " ", ",\t"), app::replaced(gold_pond, "\n", " "),
        text_of(open_pond(60, 60)), text_of(corridor(1000, Cell::lilypad))}) {
    write("data/1.in", pond);
    ASSERT_EQ(run("lilypad -p gold data/1.in >data/1.out").status, 0);
    const std::string advice = "it is the right answer for gold, so give -p gold";
    if (run("lilypad data/1.in").status == 0) expect_no_advice_to_replace(advice);
    const std::string output = unwrapped("lilypad test data -- false");
    for (const std::string& part : {advice, std::string("The problem silver was assumed")})
      EXPECT_TRUE(has(output, part));
  }
}

TEST_F(AnswerFile, LeadsAwayFromTheProblemOfItsFolder) {
  for (const auto& [folder, meant] : {std::pair{"gold", "silver"}, {"143d", "143e"}, {"143c", "143b"}}) {
    run(std::string("rm -rf d; mkdir -p d/") + folder + "; cp \"$SAMPLES\"/" + meant + "/* d/" + folder);
    for (const std::string rest : {"", " -- true"}) {
      const std::string output = unwrapped("lilypad test d" + rest);
      EXPECT_TRUE(has(output, "so give -p " + std::string(meant)));
      EXPECT_FALSE(has(output, "remove")) << output;
    }
  }
}

TEST_F(AnswerFile, IsKnownForAnotherProblemsEvenIfTheOptionNamesOne) {
  const std::string output = unwrapped("lilypad test -p silver \"$SAMPLES\"/gold/statement.in");
  EXPECT_TRUE(has(output, "it is the right answer for gold, so check -p; if silver is meant, remove"));
  EXPECT_FALSE(has(output, "give -p"));
}

TEST_F(AnswerFile, LeadsToNoProblemByAMinusOneAlone) {
  // As a list of numbers, this pond is also an input of steps, whose answer is -1.
  write("data/1.in", "3 3\n1 0 3\n4 0 0\n0 0 0\n");
  ASSERT_EQ(run("lilypad -p steps data/1.in | tee data/1.out").output, "-1\n");
  const std::string output = unwrapped("lilypad test data -- true");
  EXPECT_TRUE(has(output, "remove that file, or write it again"));
  EXPECT_FALSE(has(output, "-p"));
}

TEST_F(AnswerFile, GetsOnlyTheSystemsReasonIfItCannotBeRead) {
  write("data/1.in", gold_pond);
  run("ln -s gone data/1.out");
  expect_no_advice_to_replace("data/1.out: cannot open: No such file or directory");
  run("ln -sf 1.out data/gone");
  expect_no_advice_to_replace("data/1.out: cannot open: Too many levels of symbolic links");
}

}  // namespace
}  // namespace lilypad::test
