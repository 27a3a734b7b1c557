#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <stdexcept>
#include <vector>

#include "explaining/ways.hpp"
#include "helpers/ponds.hpp"
#include "lilypad/lilypad.hpp"
#include "oracles/ponds.hpp"
#include "problems/table.hpp"
#include "reading/pond_format.hpp"

namespace lilypad::test {
namespace {

void expect_every_set(const Pond& pond) {
  ASSERT_EQ(app::find_problem("gold")->answer(pond), gold_oracle_by_sets(pond)) << text_of(pond);
}

TEST(Gold, MatchesTryingEverySet) {
  for_each_pond(2, 4, expect_every_set);
  for_each_pond(3, 3, expect_every_set);
  Engine engine(7);
  for (int tried = 0; tried < 3000 && !HasFailure();) {
    const Pond pond = random_pond(engine, 7);
    if (std::count(pond.cells().begin(), pond.cells().end(), Cell::water) > 11) continue;
    expect_every_set(pond);
    ++tried;
  }
}

TEST(Gold, MatchesJoiningEveryPair) {
  Engine engine(8);
  for (int trial = 0; trial < 600; ++trial) {
    const Mix mix{pick(engine, 40, 70), pick(engine, 5, 30)};  // This gives many components and levels.
    const int side = pick(engine, 6, 24);
    const Pond pond =
        paint(side, side, {1, 1}, {side - 2, side - 3}, [&](Position) { return random_cell(engine, mix); });
    ASSERT_EQ(app::find_problem("gold")->answer(pond), gold_oracle_by_pairs(pond)) << text_of(pond);
  }
}

bool gives_a_route(const Pond& pond, const std::vector<Position>& added) {
  const Pond with_them = paint(pond.rows(), pond.columns(), pond.start(), pond.target(), [&](Position here) {
    return std::find(added.begin(), added.end(), here) != added.end() ? Cell::lilypad : pond.at(here);
  });
  return bronze_oracle(with_them, 1, 2) != "-1\n";
}

TEST(Gold, ListsAsManyDifferentSetsAsItCountsAndEachGivesARoute) {
  Engine engine(33);
  for (int trial = 0; trial < 1500; ++trial) {
    const Pond pond = random_pond(engine, 9);
    const GoldAnswer best = solve_gold(pond);
    if (!best.reachable) continue;
    std::set<std::set<std::size_t>> different;
    const std::vector<std::vector<Position>> sets = app::all_gold_sets(pond);
    for (const std::vector<Position>& set : sets) {
      std::set<std::size_t> cells;
      for (const Position added : set) cells.insert(pond.index(added));
      ASSERT_TRUE(static_cast<int>(cells.size()) == best.added_lilypads && gives_a_route(pond, set))
          << text_of(pond);
      different.insert(cells);
    }
    ASSERT_TRUE(different.size() == sets.size() && Natural(sets.size()) == best.placements) << text_of(pond);
  }
}

TEST(Gold, CountsExactlyUpToTheDigitLimit) {
  const Pond pond = corridor(64, Cell::water);  // With no lilypads, sets are routes.
  const Natural routes = solve_silver(pond).routes;
  EXPECT_EQ(solve_gold(pond, routes.digits()).placements, routes);
  EXPECT_THROW(solve_gold(pond, routes.digits() - 1), CountTooLarge);
}

TEST(Gold, LeavesDeadEndsOutOfTheDigitLimit) {
  // From the start, a winding corridor leads nowhere, and a single line of jumps to the far target.
  const Pond winding = corridor(40, Cell::water);
  const Pond pond = paint(45, 400, {5, 0}, {1, 398}, [&](Position here) {
    const bool on_line = here.row < 2 && here.column % 4 == 2 * here.row;
    if (on_line || here == Position{3, 1}) return Cell::water;
    return winding.at({here.row - 5, here.column}) == Cell::rock ? Cell::rock : Cell::water;
  });
  ASSERT_GT(solve_gold(winding).placements.digits(), 10U);
  const GoldAnswer best = solve_gold(pond, 1);
  EXPECT_GT(best.added_lilypads, solve_gold(winding).added_lilypads);
  EXPECT_EQ(best.placements, Natural(1));
}

TEST(Gold, MatchesJoiningEveryPairWhereCellsShareTheirPredecessors) {
  const Pond pond = stripes(24);
  EXPECT_EQ(app::find_problem("gold")->answer(pond), gold_oracle_by_pairs(pond));
}

TEST(Bronze, MatchesTheOracle) {
  const auto expect_oracle = [](const Pond& pond, int one, int other) {
    ASSERT_EQ(app::find_problem("bronze")->answer(app::BronzeInput{pond, {one, other}}),
              bronze_oracle(pond, one, other))
        << "jumps of " << one << " and " << other << " on " << text_of(pond);
  };
  for_each_pond(2, 4, [&](const Pond& pond) {
    expect_oracle(pond, 1, 1);
    expect_oracle(pond, 2, 1);
  });
  Engine engine(9);
  for (int trial = 0; trial < 4000 && !HasFailure(); ++trial) {
    const Pond pond = random_pond(engine, 16);
    const int one = pick(engine, 1, 4);
    expect_oracle(pond, one, pick(engine, 1, 3));
  }
}

TEST(Siblings, RejectValuesPastTheLimits) {
  EXPECT_THROW(solve_gold(paint(1, max_gold_side + 1, {0, 0}, {0, 1}, [](Position) { return Cell::rock; })),
               std::invalid_argument);
  EXPECT_THROW(Jump(0, 1), std::invalid_argument);
  EXPECT_THROW(Jump(1, max_pond_side + 1), std::invalid_argument);
}

}  // namespace
}  // namespace lilypad::test
