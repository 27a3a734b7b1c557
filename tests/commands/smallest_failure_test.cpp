/// Which failures `test` reports in full, and where.
#include <cstddef>
#include <string>
#include <vector>

#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

class SmallestFailure : public Shell {
 protected:
  std::string test(const std::string& rest) const {
    return run("lilypad test --time-limit 60 " + rest).output;
  }

  std::string headings_in(const std::string& output) const { return run("grep '^Report on'", output).output; }

  static void expect_in_order(const std::string& output, const std::vector<std::string>& parts) {
    std::size_t place = 0;
    for (const std::string& part : parts) {
      place = output.find(part, place);
      ASSERT_NE(place, std::string::npos) << "no \"" << part << "\" in its place in:\n" << output;
    }
  }
};

TEST_F(SmallestFailure, OfTheSamplesIsDrawnWithItsRoutes) {
  const std::string output =
      test("\"$SAMPLES\"/silver --skip overflow -- " + wrong_program("silver_orders_by_lilypads"));
  EXPECT_EQ(headings_in(output),
            "Report on " LILYPAD_SOURCE_DIR "/samples/silver/deque-settles-a-cell-too-early.in:\n");
  expect_in_order(output,
                  {"/widest.in: ", "Report on", "    3 4\n", " 1 | T ", "All routes", "Slowest time"});
  for (const char* part : {"30 30", "stress"}) EXPECT_FALSE(has(output, part));
}

TEST_F(SmallestFailure, OfEachVerdictComesBetweenTheCasesAndTheSummary) {
  const std::vector<int> columns{8, 7, 4, 3, 6, 4, 5, 9};
  for (std::size_t index = 0; index < columns.size(); ++index)
    write("d/" + std::to_string(index + 1) + ".in", text_of(open_pond(3, columns[index])));
  write("d/9.in", "");
  write("d/my.out", "7\n");
  write("mine.sh", "read rows columns; echo width $columns >&2; echo 99 | sed 'p;p'; exit $((columns % 2))");
  const std::string output = test("d -- sh mine.sh");
  EXPECT_EQ(headings_in(output), "Report on d/3.in:\nReport on d/4.in:\n");
  expect_in_order(output, {"d/1.in: wrong answer", ")", "\n  silver: wrong answer: ", "d/2.in: runtime error",
                           "\n  silver: runtime error: exit status 1\nd/3.in: ", "d/9.in: FAIL",
                           "Report on d/3.in:\n  wrong answer: ", "    3 4\n", "width 4\n",
                           "Report on d/4.in:\n  runtime error: exit status 1\n", "    3 3\n", "width 3\n",
                           "were not run", "Slowest time", "0 passed, 9 failed\n"});
  EXPECT_EQ(run("grep -c width", output).output, "2\n");
}

TEST_F(SmallestFailure, IsChosenByItsValuesAndNotByHowItsFileWasSaved) {
  write("d/1.in", text_of(open_pond(5, 5)));
  write("d/2.in", app::replaced(text_of(open_pond(4, 4)), " ", " ,   "));
  EXPECT_EQ(headings_in(test("d -- false")), "Report on d/2.in:\n");
  write("143d/1.in", "99 99\n");
  write("143d/2.in", "1 1000\n");
  EXPECT_EQ(headings_in(test("143d -- false")), "Report on 143d/2.in:\n");
}

TEST_F(SmallestFailure, ShowsTheRunThatFailedEvenIfNoLaterOneDoes) {
  for (const std::string name : {"d/1.in", "d/2.in"}) write(name, text_of(open_pond(3, 4)));
  expect_in_order(test("d -- sh -c 'mkdir once 2>&- || exec lilypad; read size; echo oops >&2; echo -1'"),
                  {"d/2.in: ok", "Report on d/1.in", "   -1\n", "    oops\n", "a second run passed"});
}

TEST_F(SmallestFailure, PointsToStressOnlyIfItIsAPondThatCannotBeDrawn) {
  write("wrong.sh", "lilypad \"$@\" | sed '1s/^/1/'");
  for (const Pond& pond : {open_pond(4, 8), open_pond(30, 24), open_pond(3, 25), open_pond(30, 30),
                           open_pond(41, 3), open_pond(200, 200), corridor(24, Cell::water)}) {
    write("1.in", text_of(pond));
    const std::string output = test("1.in -- sh wrong.sh");
    EXPECT_NE(app::contains(output, " 1 | "),
              app::contains(output, "'lilypad stress -- COMMAND' looks for a small one"))
        << output;
  }
  write("gold/1.in", text_of(open_pond(30, 30)));
  EXPECT_TRUE(has(test("gold -- false"), "'lilypad stress -p gold -- COMMAND'"));
  for (const std::string sample : {"silver/statement.in", "143b/longest-for-the-judge.in"})
    EXPECT_FALSE(has(test("\"$SAMPLES\"/" + sample + " -- false"), "stress"));
}

TEST_F(SmallestFailure, TellsTheFilesValueFromLilypadsAndGivesNoHintWithoutACommand) {
  run(R"(mkdir d; cp "$SAMPLES"/silver/statement.in d; printf '2\n6\n1\n' >d/statement.out)");
  const std::string small = test("d");
  expect_in_order(small, {"d/statement.in: wrong answer",
                          "d/statement.out: the answer file is wrong: count: lilypad gets 2, the file has 1",
                          "All routes", "  lilypad gets:   the file has:\n", "  2               1\n"});
  run(R"(rm d/*; cp "$SAMPLES"/silver/count-past-64-bits.in d/1.in; printf '0\n59\n2776116951337788537\n' >d/1.out)");
  const std::string wrapped = test("d");
  EXPECT_TRUE(has(wrapped, "its count has wrapped at 64 bits"));
  for (const char* hint : {"expected", "your", "stress", "It fails only"})
    EXPECT_FALSE(has(small + wrapped, hint));
}

TEST_F(SmallestFailure, TakesNoMemoryWhileLaterCasesRun) {
  if (!can_limit_memory()) GTEST_SKIP() << "the address space cannot be limited";
  // Each failure has an output of 8 MB, so together they are far past the limit.
  for (int columns = 40; columns > 2; --columns)
    write("d/" + std::to_string(41 - columns) + ".in", text_of(open_pond(2, columns)));
  write("d/99.in", "1 2\n3 4\n");
  write("mine.sh", "read rows columns; [ $rows = 1 ] && exec echo -1; head -c 8000000 /dev/zero");
  const std::string output =
      run("ulimit -v 100000; lilypad test d --time-limit 60 --memory-limit 7 -- sh mine.sh").output;
  EXPECT_EQ(headings_in(output), "Report on d/38.in:\n");
  EXPECT_EQ(last_line(output), "1 passed, 38 failed\n");
  EXPECT_FALSE(has(output, "not checked"));
}

}  // namespace
}  // namespace lilypad::test
