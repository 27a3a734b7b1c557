#include <algorithm>
#include <set>

#include "helpers/shell.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

namespace fs = std::filesystem;

std::string wrong_program(const std::string& name) {
  return shell_word(fs::path(LILYPAD_EXECUTABLE).parent_path() / "wrong" / name);
}

std::vector<std::string> wrong_programs() {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(LILYPAD_SOURCE_DIR "/tests/wrong")) {
    if (entry.path().extension() == ".cpp") names.push_back(entry.path().stem());
  }
  std::sort(names.begin(), names.end());
  return names;
}

const std::set<std::string> needs_a_large_input{"bronze_distances_in_a_byte",
                                                "bronze_queue_too_short",
                                                "gold_edge_array_too_small",
                                                "metro_diagonal_too_short",
                                                "metro_in_float",
                                                "metro_too_few_passes",
                                                "silver_infinity_of_99",
                                                "silver_lilypad_costs_100_jumps",
                                                "silver_packed_infinity",
                                                "silver_queue_too_short"};

class WrongProgram : public Shell, public testing::WithParamInterface<std::string> {};

TEST_P(WrongProgram, IsCaughtAndShrunk) {
  const std::string& name = GetParam();
  const std::string problem = name.substr(0, name.find('_'));
  const Outcome outcome =
      run("lilypad stress --seed 1 --time-limit 60 --out case -p " + problem + " -- " + wrong_program(name));
  SCOPED_TRACE(outcome.output);
  ASSERT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.output, "\n\n" + read("case.in") + "\nwrong answer "));
  EXPECT_EQ(run("lilypad validate case.in -p " + problem).status, 0);
  EXPECT_EQ(run("lilypad case.in -p " + problem).output, read("case.out"));
  EXPECT_EQ(run(wrong_program(name) + " <case.in | lilypad check case.in - -p " + problem).status, 1);

  EXPECT_EQ(has(outcome.output, "judges are known to accept 64-bit counts"),
            name == "silver_count_in_64_bits");
  if (has(name, "silver_count_in_")) {
    EXPECT_TRUE(has(outcome.output, "right only modulo 2^"));
  } else if (needs_a_large_input.count(name) == 0) {
    EXPECT_LE(read("case.in").size(), problem == "silver" || problem == "gold" ? 2U * 64 + 6 : 30U);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, WrongProgram, testing::ValuesIn(wrong_programs()));

using Stress = Shell;

TEST_F(Stress, PassesARightProgram) {
  for (const app::Problem& problem : app::all_problems()) {
    const Outcome outcome = run("lilypad stress --seed 2 --cases 12 --time-limit 60 -p " + problem.name +
                                " -- lilypad -p " + problem.name);
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    EXPECT_TRUE(has(outcome.output, "12 cases tried"));
    EXPECT_EQ(outcome.errors, "");
  }
  EXPECT_EQ(run("ls").output, "");
}

TEST_F(Stress, Passes64BitsWithoutOverflow) {
  EXPECT_EQ(run("lilypad stress --seed 3 --time-limit 60 --skip overflow -- " +
                wrong_program("silver_count_in_64_bits"))
                .status,
            0);
}

TEST_F(Stress, OverwritesNothingAndRepeatsItself) {
  write("failure-1.in", "mine");
  write("failure-2.out", "mine");
  const std::string first =
      run("lilypad stress -p 143d --cases 50 --skip largest -- sh -c 'echo \"1\"'").output;
  EXPECT_TRUE(has(first, "Saved as failure-3.in"));
  const std::string marker = "Repeat with: ";
  const std::string again = run(first.substr(first.find(marker) + marker.size())).output;
  EXPECT_EQ(again.substr(0, again.find("Saved as failure-4")), first.substr(0, first.find("Saved")));
  EXPECT_EQ(read("failure-1.in") + read("failure-2.out"), "minemine");
}

TEST_F(Stress, KeepsToOneKindOfFailure) {
  // It crashes from ten rows up, and is wrong below that.
  write("script", "read rows columns; [ $rows -lt 10 ] || exit 3; echo 0");
  const Outcome outcome = run("lilypad stress -p 143d --seed 1 --out case --shape largest -- sh script");
  EXPECT_TRUE(has(outcome.output, "runtime error exit status 3"));
  EXPECT_EQ(read("case.in"), "10 1\n");
}

TEST_F(Stress, ReportsAHang) {
  const Outcome outcome = run("lilypad stress -p 143d --seed 1 --time-limit 0.02 --out case -- sleep 1000");
  EXPECT_TRUE(has(outcome.output, "time limit exceeded"));
  EXPECT_EQ(read("case.in"), "1 1\n");
}

TEST_F(Stress, PrintsTheCaseEvenIfItCannotBeSaved) {
  const Outcome outcome = run("lilypad stress -p 143d --seed 1 --out gone/case -- false");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.output, "\n1 1\n"));
  EXPECT_TRUE(has(outcome.output, "Not saved: gone/case.in"));
}

TEST_F(Stress, RefusesAWrongCall) {
  expect_refusal("lilypad stress", 2, "missing COMMAND");
  expect_refusal("lilypad stress --cases 0 -- true", 2, "--cases: expected");
  expect_refusal("lilypad stress -p gold --skip overflow -- true", 2, "unknown shape");
  expect_refusal("lilypad stress -- ./gone", 1, "cannot start");
}

}  // namespace
}  // namespace lilypad::test
