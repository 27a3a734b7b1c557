#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "helpers/ponds.hpp"
#include "lilypad/lilypad.hpp"
#include "lilypad/pond/silver_plain.hpp"
#include "lilypad/pond/tiled/route_counter.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "oracles/decimal.hpp"
#include "oracles/ponds.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

std::string answer(const Pond& pond) { return app::default_problem().answer(pond); }

std::string plain_answer(const Pond& pond) {
  const SilverAnswer best = detail::plain::solve_silver(pond);
  if (!best.reachable) return "-1\n";
  return std::to_string(best.added_lilypads) + '\n' + std::to_string(best.jumps) + '\n' +
         best.routes.to_string() + '\n';
}

void expect_oracle(const Pond& pond) {
  const std::string expected = silver_oracle(pond);
  ASSERT_EQ(answer(pond), expected) << text_of(pond);
  ASSERT_EQ(plain_answer(pond), expected) << text_of(pond);
}

void expect_both_agree(const Pond& pond) { ASSERT_EQ(answer(pond), plain_answer(pond)) << text_of(pond); }

using Solver = SilverAnswer (*)(const Pond&, std::size_t);
constexpr std::array<Solver, 2> solvers{solve_silver, detail::plain::solve_silver};

TEST(Pond, RejectsInvalidValues) {
  EXPECT_THROW(Pond(0, 2, {}), std::invalid_argument);
  EXPECT_THROW(Pond(-1, -2, {Cell::start, Cell::target}), std::invalid_argument);
  EXPECT_THROW(Pond(1, 3, {Cell::start, Cell::target}), std::invalid_argument);
  EXPECT_THROW(Pond(1, 2, {Cell::start, Cell::water}), std::invalid_argument);
  EXPECT_THROW(Pond(1, 2, {Cell::rock, Cell::target}), std::invalid_argument);
  EXPECT_THROW(Pond(3, 1, {Cell::start, Cell::target, Cell::start}), std::invalid_argument);
  EXPECT_THROW(Pond(1, 3, {Cell::start, Cell::target, Cell::target}), std::invalid_argument);
  EXPECT_THROW(Pond(1, 2, {Cell::start, static_cast<Cell>(5)}), std::invalid_argument);
  EXPECT_THROW(open_pond(1, max_pond_side + 1), std::invalid_argument);
}

TEST(Pond, StaysWholeWhenMovedFrom) {
  Pond pond = open_pond(4, 4);
  // NOLINTBEGIN(bugprone-use-after-move, performance-move-const-arg): that is what is tested.
  Pond other = std::move(pond);
  EXPECT_EQ(solve_silver(pond).routes, Natural(2));
  pond = std::move(other);
  EXPECT_EQ(solve_gold(other).placements, Natural(2));
  // NOLINTEND(bugprone-use-after-move, performance-move-const-arg)
  EXPECT_EQ(silver_route(pond).size(), 3U);
}

TEST(Silver, SolvesAPondBuiltInMemory) {
  const SilverAnswer best = solve_silver(open_pond(4, 4));
  EXPECT_TRUE(best.reachable);
  EXPECT_EQ(best.added_lilypads, 1);
  EXPECT_EQ(best.jumps, 2);
  EXPECT_EQ(best.routes, Natural(2));
  EXPECT_FALSE(solve_silver(Pond(1, 2, {Cell::start, Cell::target})).reachable);
}

TEST(Silver, MatchesTheOracleOnEveryTinyPond) {
  for (const auto& [rows, columns] : {std::pair{1, 4}, {2, 3}, {4, 2}, {3, 3}}) {
    for_each_pond(rows, columns, expect_oracle);
  }
}

TEST(Silver, MatchesTheOracleOnRandomPonds) {
  Engine engine(1);
  for (const auto& [max_side, ponds] : {std::pair{7, 4000}, {30, 2000}, {100, 60}}) {
    for (int pond = 0; pond < ponds && !HasFailure(); ++pond) expect_oracle(random_pond(engine, max_side));
  }
}

TEST(Silver, MatchesTheOracleOnLongCounts) {
  for (const Cell floor : {Cell::water, Cell::lilypad}) expect_oracle(corridor(64, floor));
}

TEST(Silver, GivesTheSameWithEitherSolverOnMidSizePonds) {
  Engine engine(13);
  for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
    expect_both_agree(patterned_pond(engine, 160));
    expect_both_agree(random_pond(engine, 160));
  }
  for (const int side : {95, 200}) {
    expect_both_agree(stripes(side));
    expect_both_agree(paint(side, side, {0, 0}, {side - 1, side - 2}, lattice));
    for (const Cell floor : {Cell::water, Cell::lilypad}) expect_both_agree(corridor(side, floor));
  }
}

// These ponds are large enough to fill many blocks of the search's lists.
TEST(Silver, GivesTheSameWithEitherSolverOnLargePonds) {
  Engine engine(16);
  for (const Mix mix : {Mix{80, 10}, {50, 30}, {25, 15}}) {
    expect_both_agree(
        paint(500, 700, {5, 5}, {490, 695}, [&](Position) { return random_cell(engine, mix); }));
  }
}

void expect_same_count_at_every_meeting(const Pond& pond) {
  const SilverAnswer best = detail::plain::solve_silver(pond);
  if (!best.reachable) return;
  const detail::SilverSearch search(pond);
  for (int meeting = 0; meeting <= best.jumps; ++meeting) {
    detail::RouteCounter counter(search, pond.target(), best.routes.digits());
    for (int jumps = best.jumps; jumps > meeting; --jumps) counter.step();
    counter.change_ends();
    while (!counter.has_met()) counter.step();
    ASSERT_EQ(counter.routes(), best.routes) << "meeting after " << meeting << " jumps in\n" << text_of(pond);
  }
}

TEST(Silver, CountsTheSameWhereverTheEndsMeet) {
  Engine engine(31);
  for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
    expect_same_count_at_every_meeting(random_pond(engine, 40));
    expect_same_count_at_every_meeting(patterned_pond(engine, 70));
  }
  for (const Cell floor : {Cell::water, Cell::lilypad})
    expect_same_count_at_every_meeting(corridor(64, floor));
}

// These counts are long enough for the solver to count from the start too.
TEST(Silver, KeepsTheDigitLimitWhenItCountsFromBothEnds) {
  const Pond winding = corridor(150, Cell::water);
  const Pond pond = paint(400, 150, {0, 0}, {399, 148}, [&](Position here) {
    return here.row < 144 && winding.at(here) == Cell::rock ? Cell::rock : Cell::water;
  });
  const Pond swapped =
      paint(400, 150, pond.target(), pond.start(), [&](Position here) { return pond.at(here); });
  for (const Pond& either : {pond, swapped, corridor(450, Cell::water)}) {
    const Natural routes = detail::plain::solve_silver(either).routes;
    EXPECT_EQ(solve_silver(either, routes.digits()).routes, routes);
    for (const std::size_t limit : {routes.digits() - 1, routes.digits() * 3 / 4})
      EXPECT_THROW(solve_silver(either, limit), CountTooLarge) << limit;
  }
}

TEST(Silver, IgnoresMirroringTransposingAndDirection) {
  Engine engine(2);
  for (int trial = 0; trial < 500; ++trial) {
    const Pond pond = random_pond(engine, 60);
    const auto same = [](Position here) { return here; };
    const auto mirror = [&](Position here) { return Position{here.row, pond.columns() - 1 - here.column}; };
    const auto transpose = [](Position here) { return Position{here.column, here.row}; };
    const auto moved = [&](int rows, int columns, Position start, Position target, auto move) {
      return answer(paint(rows, columns, move(start), move(target),
                          [&](Position here) { return pond.at(move(here)); }));
    };
    SCOPED_TRACE(text_of(pond));
    ASSERT_EQ(moved(pond.rows(), pond.columns(), pond.start(), pond.target(), mirror), answer(pond));
    ASSERT_EQ(moved(pond.columns(), pond.rows(), pond.start(), pond.target(), transpose), answer(pond));
    ASSERT_EQ(moved(pond.rows(), pond.columns(), pond.target(), pond.start(), same), answer(pond));
  }
}

// Going a + 2b down and 2a + b right takes a jumps of one kind and b of another, in any order.
TEST(Silver, CountsBinomialsOnOpenPonds) {
  constexpr int jumps = 240;
  std::vector<std::string> binomials(jumps + 1, "0");
  binomials[0] = "1";
  for (std::size_t line = 1; line <= jumps; ++line) {
    for (std::size_t place = line; place > 0; --place)
      binomials[place] = decimal_sum(binomials[place], binomials[place - 1]);
  }
  for (const int steep : {0, 1, 17, 120, 239}) {
    const Position target{jumps + steep, 2 * jumps - steep};
    const Pond pond = open_pond(target.row + 1, target.column + 1);
    EXPECT_EQ(answer(pond), "239\n240\n" + binomials[static_cast<std::size_t>(steep)] + '\n');
  }
}

TEST(Silver, AppliesTheDigitLimitExactly) {
  for (int side = 10; side < 70; ++side) {
    const Pond pond = corridor(side, Cell::lilypad);
    const Natural routes = solve_silver(pond).routes;
    for (const Solver solve : solvers) {
      EXPECT_EQ(solve(pond, routes.digits()).routes, routes) << side;
      EXPECT_THROW(solve(pond, routes.digits() - 1), CountTooLarge) << side;
      EXPECT_THROW(solve(pond, 0), CountTooLarge) << side;
    }
  }
}

TEST(Silver, LeavesDeadEndsOutOfTheDigitLimit) {
  const Pond winding = corridor(64, Cell::lilypad);
  ASSERT_GT(solve_silver(winding).routes.digits(), 30U);
  // The whole corridor is searched before the one water cell that leads to the target.
  const Pond pond = paint(68, 64, {4, 0}, {0, 2}, [&](Position here) {
    if (here.row < 4) return here == Position{2, 1} ? Cell::water : Cell::rock;
    return winding.at({here.row - 4, here.column}) == Cell::rock ? Cell::rock : Cell::lilypad;
  });
  for (const Solver solve : solvers) EXPECT_EQ(solve(pond, 1).routes, Natural(1));
}

}  // namespace
}  // namespace lilypad::test
