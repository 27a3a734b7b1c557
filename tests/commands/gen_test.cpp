#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>

#include "commands/options.hpp"
#include "files/files.hpp"
#include "helpers/shell.hpp"
#include "lilypad/lilypad.hpp"
#include "model/problem.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

using Gen = Shell;

std::string make(const app::Shape& shape, std::uint64_t seed, int growth = app::full_scale,
                 std::optional<app::Size> size = {}) {
  app::Random random(seed, growth, size);
  return shape.make(random);
}

Pond pond_of(const char* problem, const char* shape, std::uint64_t seed) {
  const app::Problem& row = *app::find_problem(problem);
  return std::any_cast<Pond>(row.read_strictly(app::text_source(make(app::find_shape(row, shape), seed))));
}

TEST_F(Gen, MakesOnlyLegalInputs) {
  for (const app::Problem& problem : app::all_problems()) {
    for (const app::Shape& shape : problem.shapes()) {
      for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const std::string text = make(shape, seed, std::min(app::full_scale, static_cast<int>(seed)));
        ASSERT_NO_THROW(problem.read_strictly(app::text_source(text)))
            << problem.name << ' ' << shape.name << '\n'
            << text;
      }
    }
  }
}

TEST_F(Gen, MakesReadableInputsOfAnySizeOrSaysWhyNot) {
  for (const app::Problem& problem : app::all_problems()) {
    if (!problem.size) continue;
    const int large = std::min(problem.size->most, 70);
    for (const app::Shape& shape : problem.shapes()) {
      for (const app::Size size :
           {app::Size{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 2}, {3, 3}, {1, large}, {large, large}}) {
        SCOPED_TRACE(testing::Message()
                     << problem.name << ' ' << shape.name << ' ' << size.first << 'x' << size.second);
        try {
          const std::string text = make(shape, 1, app::full_scale, size);
          EXPECT_NO_THROW(problem.read(app::text_source(text))) << text;
        } catch (const std::invalid_argument&) {
          EXPECT_LT(size.first, 30);
        }
      }
    }
  }
}

TEST_F(Gen, GivesTheSameInputsWithEveryCompiler) {
  std::set<std::string> known;
  std::istringstream lines(contents(LILYPAD_SOURCE_DIR "/tests/commands/gen_hashes.txt"));
  for (std::string line; std::getline(lines, line);) known.insert(line);
  for (const app::Problem& problem : app::all_problems()) {
    for (const app::Shape& shape : problem.shapes()) {
      std::uint64_t hash = 0;
      for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (const char byte : make(shape, seed)) hash = 131 * hash + static_cast<std::uint64_t>(byte);
      }
      const std::string line = problem.name + ' ' + shape.name + ' ' + std::to_string(hash);
      EXPECT_EQ(known.erase(line), 1U) << "not in gen_hashes.txt: " << line;
    }
  }
  EXPECT_EQ(known, std::set<std::string>()) << "users keep seeds, so a released shape must not change";
}

TEST_F(Gen, KeepsEachPondShapesPromise) {
  const Natural past_32_bits(std::uint64_t{1} << 32);
  const Natural past_63_bits(std::uint64_t{1} << 63);
  int detours = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    SCOPED_TRACE(seed);
    EXPECT_FALSE(solve_silver(pond_of("silver", "unreachable", seed)).reachable);
    EXPECT_LT(Natural(~std::uint64_t{0}), solve_silver(pond_of("silver", "overflow", seed)).routes);
    for (const Natural& count : {solve_silver(pond_of("silver", "large-count", seed)).routes,
                                 solve_gold(pond_of("gold", "large-count", seed)).placements}) {
      EXPECT_LT(past_32_bits, count);
      EXPECT_LT(count, past_63_bits);
    }
    const Pond line = pond_of("silver", "line", seed);
    EXPECT_EQ(std::min(line.rows(), line.columns()), 1);
    const Pond edges = pond_of("silver", "edges", seed);
    for (const Position end : {edges.start(), edges.target()})
      EXPECT_TRUE(end.row % 29 == 0 || end.column % 29 == 0);
    const Pond detour = pond_of("silver", "detour", seed);
    if (solve_silver(detour).jumps >
        detail::BreadthFirstSearch(detour, 1, 2, detail::AllowedCells::lilypads_and_water).jumps())
      ++detours;
  }
  EXPECT_GT(detours, 45);
}

TEST_F(Gen, ReportsASeedThatRepeatsIt) {
  const Outcome first = run("lilypad gen");
  ASSERT_TRUE(has(first.errors, "lilypad: seed "));
  const Outcome again = run("lilypad gen --seed " + first.errors.substr(first.errors.rfind(' ')));
  EXPECT_EQ(again.output, first.output);
  EXPECT_EQ(again.errors, "");
}

TEST_F(Gen, TakesASizeAndAShape) {
  EXPECT_EQ(run("lilypad gen --seed 1 --shape open --size 40x50 | head -n 1").output, "40 50\n");
  EXPECT_TRUE(has(run("lilypad gen --help").output, "  overflow "));
  EXPECT_FALSE(has(run("lilypad gen --help").output, "  rounding "));
  EXPECT_TRUE(has(run("lilypad gen --help -p metro").output, "  rounding "));
  EXPECT_TRUE(has(run("lilypad gen -p metro --help").output, "  rounding "));
  EXPECT_EQ(run("lilypad gen 2>&1").output.rfind("lilypad: seed ", 0), 0U);
  expect_refusal("lilypad gen --shape round --shape open", 2, "unknown shape 'round'");
  expect_refusal("lilypad gen --shape round", 2, "those of silver are random, open");
  expect_refusal("lilypad gen --size 5001x1", 2, "up to 5000");
  expect_refusal("lilypad gen --size 1x1", 2, "two cells");
  expect_refusal("lilypad gen --size 9x9 --shape overflow", 2, "30x30");
  expect_refusal("lilypad gen --size 9x9 -p 143a", 2, "no size");
  for (const std::string wrong :
       {"--size 9", "--size 0x9", "--size 9x", "--seed -1", "--seed 18446744073709551616"}) {
    expect_refusal("lilypad gen " + wrong, 2, "expected");
  }
}

}  // namespace
}  // namespace lilypad::test
