#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include "files/files.hpp"
#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/problem.hpp"
#include "oracles/ponds.hpp"
#include "oracles/puzzles.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

class Explain : public Shell {
 protected:
  std::string sample(const std::string& problem, const std::string& name,
                     const std::string& options = "") const {
    return run("lilypad explain -p " + problem + " \"$SAMPLES/" + problem + '/' + name + ".in\" " + options)
        .output;
  }
};

TEST_F(Explain, ShowsAPondsRoute) {
  const std::string text = sample("silver", "statement");
  EXPECT_TRUE(has(text, "2 added lilypads, 6 jumps, 2 such routes.\n"));
  EXPECT_TRUE(has(text, " 3 | .  .  1+ .  3+ T  .  .\n"));
  EXPECT_TRUE(has(text, "(4, 1) (3, 3)+ (1, 4) (3, 5)+ (4, 7) (2, 8) (3, 6)\n"));
  EXPECT_TRUE(has(sample("gold", "statement"), "2 added lilypads, 3 ways to place them."));
  EXPECT_TRUE(has(sample("bronze", "statement"), "(2, 1) (1, 3) (2, 5)\n"));
}

TEST_F(Explain, ListsEachCellAsTheOracleFindsIt) {
  EXPECT_TRUE(has(sample("silver", "statement", "--cells"), "\n3 6 2 6 2\n"));
  Engine engine(15);
  for (int trial = 0; trial < 30; ++trial) {
    const Pond pond = random_pond(engine, 9);
    std::string expected;
    for (int cell = 0; cell < pond.rows() * pond.columns(); ++cell) {
      const Position goal{cell / pond.columns(), cell % pond.columns()};
      if (pond.at(goal) == Cell::rock) continue;
      std::istringstream answer(
          goal == pond.start()
              ? "0 0 1"
              : silver_oracle(paint(pond.rows(), pond.columns(), pond.start(), goal, [&](Position here) {
                  return here == pond.target() ? Cell::lilypad : pond.at(here);
                })));
      int lilypads = 0;
      std::string jumps;
      std::string routes;
      if (!(answer >> lilypads >> jumps >> routes)) continue;
      for (const int value :
           {goal.row + 1, goal.column + 1, lilypads + (pond.at(goal) == Cell::water ? 1 : 0)})
        expected += std::to_string(value) + ' ';
      expected.append(jumps).append(" ").append(routes).append("\n");
    }
    ASSERT_EQ(run("lilypad explain --cells", text_of(pond)).output, expected) << text_of(pond);
  }
  EXPECT_EQ(run("lilypad explain --cells", text_of(open_pond(40, 40))).status, 0);
  expect_refusal("lilypad explain --cells", 1, "sides up to 40", text_of(open_pond(3, 41)));
  expect_refusal("lilypad explain --cells -p gold", 2, "not available for gold");
  expect_refusal("lilypad explain --cells --svg", 2, "choose one");
}

TEST_F(Explain, ShowsWhatCanBeReached) {
  const std::string text = sample("silver", "centre-of-3x3-is-unreachable");
  EXPECT_TRUE(has(text, "7 other cells can be reached"));
  EXPECT_TRUE(has(text, " 1 | S  .* .*\n 2 | .* T  .*\n"));
  EXPECT_TRUE(has(run("lilypad explain -p bronze", "2 3 1 2\n3 4 1\n1 1 0\n").output, "0 other cells"));
  EXPECT_TRUE(
      has(run("lilypad explain", text_of(open_pond(2, 100))).output, "49 other cells can be reached"));
}

TEST_F(Explain, LeavesOutALargeGrid) {
  const std::string text = run("lilypad explain", text_of(open_pond(200, 200))).output;
  EXPECT_FALSE(has(text, "|"));
  EXPECT_TRUE(has(text, " (200, 200)\n"));
}

TEST_F(Explain, ShowsThePuzzles) {
  EXPECT_TRUE(has(sample("steps", "closest-point-is-a-trap"), "  (2, 0) (3, 1)\n"));
  EXPECT_TRUE(has(sample("steps", "target-behind"), "unreachable"));
  EXPECT_TRUE(has(sample("metro", "statement"), "  (1, 1) (3, 2)\n"));
  EXPECT_TRUE(has(sample("143c", "statement-1"), "28 stolen, with A = 2, B = 4, C = 4"));
  EXPECT_TRUE(has(sample("143c", "statement-1"), "41 stolen, with A = 5, B = 3, C = 3"));
  EXPECT_TRUE(has(sample("143d", "largest-for-the-judge"), "top left corner's colour"));
  EXPECT_EQ(sample("143b", "statement-1"), "$2,012.00\n");
}

std::vector<Position> knights_drawn(int rows, int columns) {
  const app::Problem& problem = *app::find_problem("143d");
  const std::string input = std::to_string(rows) + ' ' + std::to_string(columns);
  const std::string text = problem.explain(problem.read(app::text_source(input)).input);
  const std::string board = text.substr(text.find("\n\n") + 2);
  std::vector<Position> knights;
  for (int cell = 0; cell < rows * columns; ++cell) {
    if (board.at(2 * static_cast<std::size_t>(cell)) == 'K')
      knights.push_back({cell / columns, cell % columns});
  }
  return knights;
}

TEST_F(Explain, PlacesTheMostKnightsSafely) {
  for (int size = 0; size < 81; ++size) {
    const int rows = size / 9 + 1;
    const int columns = size % 9 + 1;
    SCOPED_TRACE(testing::Message() << rows << 'x' << columns);
    const std::vector<Position> knights = knights_drawn(rows, columns);
    ASSERT_EQ(knights.size(), knights_oracle(rows, columns));
    for (const Position one : knights) {
      for (const Position other : knights)
        ASSERT_NE(std::abs((one.row - other.row) * (one.column - other.column)), 2);
    }
  }
}

TEST_F(Explain, KeepsTheReadmesPictureCurrent) {
  EXPECT_EQ(sample("silver", "statement", "--svg"), contents(LILYPAD_SOURCE_DIR "/docs/statement.svg"))
      << "run: lilypad explain --svg samples/silver/statement.in >docs/statement.svg";
}

TEST_F(Explain, DrawsOnlyPondsThatFit) {
  EXPECT_TRUE(has(run("lilypad explain --svg", text_of(open_pond(100, 100))).output, "</svg>\n"));
  EXPECT_TRUE(has(sample("silver", "one-row", "--svg"), "can be reached"));
  EXPECT_FALSE(has(sample("gold", "statement", "--svg"), "href=\"#tint\""));
  expect_refusal("lilypad explain --svg", 1, "sides up to 100", text_of(open_pond(3, 101)));
  expect_refusal("lilypad explain --svg", 1, "sides up to 100", text_of(corridor(1000, Cell::lilypad)));
  expect_refusal("lilypad explain --svg -p steps", 2, "only ponds");
}

}  // namespace
}  // namespace lilypad::test
