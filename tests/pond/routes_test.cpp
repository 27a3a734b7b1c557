#include <gtest/gtest.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "helpers/ponds.hpp"
#include "lilypad/lilypad.hpp"
#include "lilypad/pond/silver_plain.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "oracles/ponds.hpp"

namespace lilypad::test {
namespace {

/// Expects legal jumps from the start to the target, and returns the lilypads that they need added.
int replay(const Pond& pond, const std::vector<Position>& route, Jump jump) {
  EXPECT_EQ(route.front(), pond.start());
  EXPECT_EQ(route.back(), pond.target());
  int added = 0;
  for (std::size_t stop = 1; stop < route.size(); ++stop) {
    const int down = std::abs(route[stop].row - route[stop - 1].row);
    const int across = std::abs(route[stop].column - route[stop - 1].column);
    EXPECT_TRUE((down == jump.one() && across == jump.other()) ||
                (down == jump.other() && across == jump.one()));
    EXPECT_NE(pond.at(route[stop]), Cell::rock);
    if (pond.at(route[stop]) == Cell::water) ++added;
  }
  return added;
}

TEST(Routes, ReplayToTheSilverAndGoldAnswers) {
  Engine engine(10);
  for (int trial = 0; trial < 2000 && !HasFailure(); ++trial) {
    const Pond pond = random_pond(engine, 40);
    SCOPED_TRACE(text_of(pond));
    const SilverAnswer best = solve_silver(pond);
    const std::vector<Position> route = silver_route(pond);
    ASSERT_EQ(route.size(), best.reachable ? best.jumps + 1 : 0);
    if (!best.reachable) continue;
    const int added = replay(pond, route, {1, 2});
    EXPECT_EQ(added, best.added_lilypads);
    EXPECT_EQ(added, solve_gold(pond).added_lilypads);
  }
}

TEST(Routes, ReplayToTheBronzeAnswer) {
  Engine engine(11);
  for (int trial = 0; trial < 3000 && !HasFailure(); ++trial) {
    const Pond pond = random_pond(engine, 20);
    const Jump jump{pick(engine, 1, 4), pick(engine, 1, 3)};
    SCOPED_TRACE(testing::Message() << jump.one() << " by " << jump.other() << " on " << text_of(pond));
    const BronzeAnswer best = solve_bronze(pond, jump);
    const std::vector<Position> route = bronze_route(pond, jump);
    ASSERT_EQ(route.size(), best.reachable ? best.jumps + 1 : 0);
    EXPECT_EQ(best.reachable ? replay(pond, route, jump) : 0, 0);
  }
}

TEST(Routes, UseExactlyTheCellsWhoseLossChangesTheAnswer) {
  Engine engine(12);
  for (int trial = 0; trial < 100; ++trial) {
    const Pond pond = random_pond(engine, 14);
    const std::string answer = silver_oracle(pond);
    std::vector<bool> needed;
    for (int cell = 0; cell < pond.rows() * pond.columns(); ++cell) {
      const Position lost{cell / pond.columns(), cell % pond.columns()};
      const Pond without = paint(pond.rows(), pond.columns(), pond.start(), pond.target(),
                                 [&](Position here) { return here == lost ? Cell::rock : pond.at(here); });
      needed.push_back(pond.at(lost) >= Cell::start ? answer != "-1\n" : silver_oracle(without) != answer);
    }
    ASSERT_EQ(detail::cells_on_silver_routes(pond, detail::SilverSearch(pond)), needed) << text_of(pond);
  }
}

/// Uses the plain solver to find the cells whose costs from the two ends add up to the best.
std::vector<bool> cells_between_the_ends(const Pond& pond) {
  const auto forwards = detail::plain::least_costs(pond);
  const auto backwards =
      detail::plain::least_costs(paint(pond.rows(), pond.columns(), pond.target(), pond.start(),
                                       [&](Position here) { return pond.at(here); }));
  const detail::Cost best = forwards[pond.index(pond.target())];
  std::vector<bool> between;
  for (std::size_t cell = 0; cell < forwards.size(); ++cell) {
    const int paid_twice = pond.cells()[cell] == Cell::water ? 1 : 0;
    between.push_back(forwards[cell] != detail::plain::unreached &&
                      forwards[cell].lilypads + backwards[cell].lilypads - paid_twice == best.lilypads &&
                      forwards[cell].jumps + backwards[cell].jumps == best.jumps);
  }
  return between;
}

// A stale mark in the backward pass shows on only one pond in a thousand or so.
TEST(Routes, UseExactlyTheCellsBetweenTheEnds) {
  Engine engine(14);
  for (int trial = 0; trial < 10000; ++trial) {
    const Mix mix{pick(engine, 30, 70), pick(engine, 10, 30)};
    const Pond pond = paint(20, 20, {1, 1}, {18, 17}, [&](Position) { return random_cell(engine, mix); });
    const detail::SilverSearch search(pond);
    if (!search.reached()) continue;
    ASSERT_EQ(detail::cells_on_silver_routes(pond, search), cells_between_the_ends(pond)) << text_of(pond);
  }
}

}  // namespace
}  // namespace lilypad::test
