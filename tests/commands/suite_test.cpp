#include "generating/suite.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "generating/plan.hpp"
#include "helpers/shell.hpp"
#include "judging/compare.hpp"
#include "lilypad/puzzles/digit_square.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

using Suite = Shell;

std::vector<app::PlannedCase> planned(const std::string& name, int budget, std::uint64_t seed = 1) {
  const app::Problem& problem = *app::find_problem(name);
  std::vector<app::PlannedCase> cases;
  for (app::Plan plan(problem, problem.shapes(), seed, budget); auto next = plan.next();) {
    cases.push_back(std::move(*next));
  }
  return cases;
}

/// Returns the greatest number that a suite's answers have on this line, which is counted from zero.
long long greatest_on_line(const std::string& name, std::size_t line) {
  long long greatest = 0;
  for (const app::PlannedCase& next : planned(name, app::suite_size)) {
    const app::Lines lines = app::lines_of(next.test.answer);
    if (line < lines.size() && !next.shape.runs_last_unshrunk)
      greatest = std::max(greatest, std::stoll(std::string(lines[line])));
  }
  return greatest;
}

TEST(Plan, GivesEachProblemsShapesAWholeSuite) {
  for (const app::Problem& problem : app::all_problems()) {
    int shares = 0;
    for (const app::Shape& shape : problem.shapes()) shares += shape.share;
    EXPECT_EQ(shares, app::suite_size) << problem.name;
  }
}

TEST(Plan, RepeatsNothingAndKeepsHugeCountsForTheEnd) {
  for (const app::Problem& problem : app::all_problems()) {
    SCOPED_TRACE(problem.name);
    const std::vector<app::PlannedCase> cases = planned(problem.name, 1000);
    ASSERT_EQ(cases.size(), problem.name == "143e" ? 81U : 1000U);
    std::set<std::string> texts;
    for (const app::PlannedCase& next : cases) {
      ASSERT_TRUE(texts.insert(next.test.text).second) << next.test.text;
      const bool overflow = problem.name == "silver" && texts.size() > 980;
      ASSERT_EQ(next.shape.name == std::string("overflow"), overflow);
      ASSERT_EQ(app::has_count_past_63_bits(problem, next.test.input, next.test.answer), overflow)
          << next.test.text;
    }
  }
}

TEST(Plan, StartsWithTheSuite) {
  const std::vector<app::PlannedCase> suite = planned("silver", app::suite_size);
  const std::vector<app::PlannedCase> all = planned("silver", 1000);
  for (std::size_t index = 0; index < 98; ++index) {
    EXPECT_EQ(suite[index].test.text, all[index].test.text);
    EXPECT_LE(suite[index].test.text.size(), suite[index + 1].test.text.size());
  }
  EXPECT_STREQ(suite.back().shape.name, "overflow");
  const auto impossible = std::count_if(
      all.begin(), all.end(), [](const app::PlannedCase& next) { return next.test.answer == "-1\n"; });
  EXPECT_GT(impossible, 30);
  EXPECT_LT(impossible, 100);
}

TEST(Plan, ReachesTheExtremesWithinASuite) {
  EXPECT_GE(greatest_on_line("silver", 0), 334);
  EXPECT_GE(greatest_on_line("silver", 1), 335);
  EXPECT_GT(greatest_on_line("silver", 2), 1LL << 62);
  EXPECT_GE(greatest_on_line("gold", 0), 334);
  EXPECT_GT(greatest_on_line("gold", 1), 1LL << 62);
  EXPECT_GE(greatest_on_line("bronze", 0), 595);
  EXPECT_EQ(greatest_on_line("metro", 0), 200000);
  EXPECT_GT(greatest_on_line("steps", 0), 3999999900);
  EXPECT_EQ(greatest_on_line("143c", 0), 5 * 999999937LL + 12);
  EXPECT_EQ(greatest_on_line("143d", 0), 500000);
}

TEST(Plan, PutsEachCellOfASquareBelow0AndAbove10) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    std::set<std::pair<std::size_t, bool>> tried;
    for (const app::PlannedCase& next : planned("143a", app::suite_size, seed)) {
      const auto& sums = next.test.as<SquareSums>();
      const int first = (sums.top_row + sums.left_column - sums.side_diagonal) / 2;
      const std::array cells{first, sums.top_row - first, sums.left_column - first,
                             sums.main_diagonal - first};
      const bool has_its_sums = cells[2] + cells[3] == sums.bottom_row &&
                                cells[1] + cells[3] == sums.right_column &&
                                cells[1] + cells[2] == sums.side_diagonal;
      std::set<int> digits;
      std::copy_if(cells.begin(), cells.end(), std::inserter(digits, digits.end()),
                   [](int cell) { return 1 <= cell && cell <= 9; });
      for (std::size_t place = 0; has_its_sums && digits.size() == 3 && place < cells.size(); ++place) {
        if (cells[place] < 0 || cells[place] > 10) tried.emplace(place, cells[place] < 0);
      }
    }
    EXPECT_EQ(tried.size(), 8U) << "seed " << seed;
  }
}

TEST_F(Suite, IsAFlatFolderOfLegalPairs) {
  const Outcome outcome = run("lilypad gen -p gold --seed 5 --skip line --suite new/set");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "");
  EXPECT_EQ(std::count(outcome.output.begin(), outcome.output.end(), '\n'), 100);
  EXPECT_TRUE(has(outcome.output, "001.in  smallest      a few cells"));
  EXPECT_FALSE(has(outcome.output, "  line  "));
  EXPECT_EQ(run("ls -A new/set | grep -c .; ls new/set | grep -cE '^[0-9]+[.](in|out)$'").output,
            "200\n200\n");
  EXPECT_TRUE(has(run("lilypad test -p gold new/set").output, "100 passed, 0 failed"));
  EXPECT_EQ(
      run("mkdir same; lilypad gen -p gold --seed 5 --skip line --suite same && diff -r same new/set").status,
      0);
}

TEST_F(Suite, NamesTheCasesThatA64BitCountFails) {
  const Outcome outcome = run("lilypad gen --seed 5 --suite all");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(outcome.errors, "counts in 64 bits will fail 099.in, 100.in;"));
  EXPECT_TRUE(has(outcome.errors, "--skip overflow"));
  EXPECT_TRUE(has(run("lilypad test --skip overflow all").output, "98 passed, 0 failed, 2 skipped"));
  EXPECT_EQ(run("lilypad gen --seed 5 --skip overflow --suite fitting").errors, "");
}

/// A suite for a given seed is a promise to users, so a line in suite_hashes.txt is never changed.
TEST_F(Suite, StaysTheSameForASeed) {
  const std::string hashes = contents(LILYPAD_SOURCE_DIR "/tests/commands/suite_hashes.txt");
  for (const std::string& problem : problem_names()) {
    for (const char* options : {"", " --cases 5", " --cases 20"}) {
      const std::string line = run("call='" + problem + options +
                                   "'; rm -rf set; lilypad gen -p $call --seed 1 --suite set >list && echo "
                                   "$call $(cat set/* | cksum)")
                                   .output;
      ASSERT_NE(line, "");
      EXPECT_TRUE(has(hashes, line));
    }
  }
}

TEST(SuiteOfASize, HasThatManyDifferentCasesAndOneOfEachShapeBeforeASecond) {
  for (const app::Problem& problem : app::all_problems()) {
    const std::vector<app::Shape> shapes = problem.shapes();
    for (const std::size_t size : {std::size_t{1}, std::size_t{2}, shapes.size() - 1, shapes.size(),
                                   std::size_t{25}, std::size_t{250}}) {
      SCOPED_TRACE(problem.name + ' ' + std::to_string(size));
      std::set<std::string> texts;
      std::set<std::string> names;
      std::size_t length = 0;
      const std::vector<app::PlannedCase> cases =
          app::suite_of(problem, shapes, size, static_cast<int>(size));
      for (const app::PlannedCase& next : cases) {
        texts.insert(next.test.text);
        names.insert(next.shape.name);
        EXPECT_LE(std::exchange(length, next.test.text.size()), next.test.text.size());
      }
      EXPECT_EQ(cases.size(), problem.name == "143e" ? std::min<std::size_t>(size, 81) : size);
      EXPECT_EQ(texts.size(), cases.size());
      EXPECT_EQ(names.size(), std::min(size, shapes.size()));
      if (size >= shapes.size()) continue;
      const auto strongest = problem.shapes_by_strength.begin();
      ASSERT_GE(problem.shapes_by_strength.size(), size);
      EXPECT_EQ(names, std::set<std::string>(strongest, strongest + static_cast<std::ptrdiff_t>(size)));
    }
  }
}

TEST_F(Suite, OfTwentyCatchesA32BitCount) {
  for (int seed = 1; seed <= 5; ++seed) {
    const Outcome outcome =
        run("rm -rf set; lilypad gen --cases 20 --skip overflow --suite set --seed " + std::to_string(seed) +
            " && lilypad test set --time-limit 60 -- " + wrong_program("silver_count_in_32_bits"));
    EXPECT_TRUE(has(outcome.output, "right only modulo 2^32")) << seed;
    EXPECT_EQ(run("ls set | grep -c .; ls set | tail -n 1").output, "40\n020.out\n");
  }
}

TEST_F(Suite, NumbersALargeOneToOneWidth) {
  EXPECT_EQ(
      run("lilypad gen -p 143d --seed 1 --cases 1000 --suite set >list; ls set | sed -n '1p;$p'").output,
      "0001.in\n1000.out\n");
}

TEST_F(Suite, RefusesAWrongCall) {
  for (const std::string number : {"0", "-1", "2.5", "ten", "''", "10001"})
    expect_refusal("lilypad gen --suite new --cases " + number, 2,
                   "--cases: expected a whole number (1 to 10000)");
  expect_refusal("lilypad gen --cases 20", 2, "--cases goes with --suite");
  write("used/.hidden", "mine");
  expect_refusal("lilypad gen --suite used", 1, "used: the folder is not empty");
  expect_refusal("lilypad gen --suite used/.hidden", 1, "cannot make the folder");
  expect_refusal("lilypad gen --suite new --size 9x9", 2, "neither --shape nor --size");
  expect_refusal("lilypad gen --suite new --skip round", 2, "unknown shape");
  expect_refusal("lilypad gen --skip line", 2, "goes with --suite");
  EXPECT_EQ(run("find . -mindepth 1").output, "./used\n./used/.hidden\n");
}

}  // namespace
}  // namespace lilypad::test
