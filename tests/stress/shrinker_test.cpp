#include "stress/shrinker.hpp"

#include <gtest/gtest.h>

#include <any>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "commands/options.hpp"
#include "files/files.hpp"
#include "generating/plan.hpp"
#include "generating/trips.hpp"
#include "helpers/shell.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "stress/search.hpp"
#include "system/units.hpp"

namespace lilypad::test {
namespace {

TEST(Shrinking, NeverReachesACountPast63Bits) {
  app::Problem problem = *app::find_problem("silver");
  problem.simplify = [](const app::Case&) {
    std::vector<app::Simplification> simpler;
    simpler.emplace_back([] { return contents(LILYPAD_SOURCE_DIR "/samples/silver/count-past-64-bits.in"); });
    return simpler;
  };
  const app::CaseResult failure{{std::string(9999, ' '), {}}, {}, {}};
  const app::CaseResult shrunk =
      app::shrink(problem, failure, problem.shapes().back(), 1, [&](app::Case test) {
        return app::CaseResult{std::move(test), {}, {}};
      });
  EXPECT_EQ(shrunk.test.text, failure.test.text);
}

TEST(Shrinking, SoonGivesUpOnACaseThatStaysLargeOrIsAlreadySmallest) {
  const app::Problem& problem = *app::find_problem("silver");
  const auto runs_to_shrink = [&](const char* shape_name, std::size_t least_failing_bytes) {
    const app::Shape shape = app::find_shape(problem, shape_name);
    int runs = 0;
    app::CaseResult first;
    first.test = app::Plan(problem, {shape}, 1, 9).next().value().test;
    app::shrink(problem, first, shape, 2, [&](app::Case test) -> std::optional<app::CaseResult> {
      ++runs;
      if (test.text.size() < least_failing_bytes) return std::nullopt;
      return app::CaseResult{std::move(test), {}, {}};
    });
    return runs;
  };
  EXPECT_LT(runs_to_shrink("large-count", 1800), 100);
  EXPECT_LT(runs_to_shrink("smallest", 0), 7);
}

TEST(Shrinking, BringsInNoPeculiarityAndDropsACaveatThatIsNotNeeded) {
  const app::SameFailure always = [](app::Case test) { return app::CaseResult{std::move(test), {}, {}}; };
  for (const app::Problem& problem : app::all_problems()) {
    for (const app::Shape& shape : problem.shapes()) {
      if (shape.runs_last_unshrunk) continue;
      const app::Case first = app::Plan(problem, {shape}, 1, 1).next().value().test;
      const app::Case last = app::shrink(problem, {first, {}, {}}, shape, 2, always).test;
      EXPECT_TRUE(first.has_no_solution() || !last.has_no_solution()) << first.text << last.text;
      EXPECT_EQ(problem.caveat ? problem.caveat(last.input) : "", "") << first.text;
    }
  }
}

TEST(Shrinking, NeverPutsTwoPointsIntoOneRowOrColumn) {
  for (const auto& [name, text] :
       {std::pair{"metro", "9 9\n3\n1 5\n2 7\n9 6\n"}, {"steps", "0 0 9 9\n3\n1 5\n2 7\n8 6\n"}}) {
    const app::Problem& problem = *app::find_problem(name);
    const app::Case test{text, problem.read(app::text_source(text)).input};
    for (const app::Simplification& make : problem.simplify(test)) {
      const std::string simpler = make();
      const auto trip = std::any_cast<app::Trip>(problem.read(app::text_source(simpler)).input);
      std::set<int> columns;
      std::set<int> rows;
      for (const Point point : trip.points) {
        EXPECT_TRUE(columns.insert(point.x).second && rows.insert(point.y).second) << simpler;
      }
    }
  }
}

TEST(Shrinking, MovesALoneCellInFromTheEdge) {
  const app::Problem& problem = *app::find_problem("silver");
  app::Case test{"5 5\n2 3 2 2 2\n2 2 2 0 2\n2 2 2 2 2\n2 2 2 2 4\n2 2 2 2 2\n", {}};
  test.input = problem.read_strictly(app::text_source(test.text));
  std::set<std::string> simpler;
  for (const app::Simplification& make : problem.simplify(test)) simpler.insert(make());
  EXPECT_EQ(simpler.count("5 5\n2 2 2 2 2\n2 2 2 0 2\n2 3 2 2 2\n2 2 2 2 4\n2 2 2 2 2\n"), 1U);
}

TEST(Shrinking, KeepsASlowCaseWellOverTheLimit) {
  const app::RunSettings settings{{}, app::Seconds(3)};
  EXPECT_EQ(app::settings_for_shrinking(settings, app::Verdict::time_limit_exceeded).time_limit.count(), 6);
  EXPECT_EQ(app::settings_for_shrinking(settings, app::Verdict::wrong_answer).time_limit.count(), 3);
}

}  // namespace
}  // namespace lilypad::test
