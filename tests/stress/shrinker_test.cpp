#include "stress/shrinker.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "commands/options.hpp"
#include "files/files.hpp"
#include "generating/plan.hpp"
#include "helpers/shell.hpp"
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
