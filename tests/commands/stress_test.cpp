#include <algorithm>
#include <csignal>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "helpers/shell.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

/// These programs cannot fail on a small input. Shrinking their failures would take long, and show nothing.
const std::set<std::string> needs_a_large_input{"bronze_queue_too_short",         "gold_edge_array_too_small",
                                                "metro_diagonal_too_short",       "metro_in_float",
                                                "metro_too_few_passes",           "silver_infinity_of_99",
                                                "silver_lilypad_costs_100_jumps", "silver_packed_infinity",
                                                "silver_queue_too_short"};

std::vector<std::string> shrinkable_programs() {
  std::vector<std::string> names = wrong_programs();
  names.erase(std::remove_if(names.begin(), names.end(),
                             [](const std::string& name) { return needs_a_large_input.count(name) != 0; }),
              names.end());
  return names;
}

class WrongProgram : public Shell, public testing::WithParamInterface<std::string> {
 protected:
  const std::string name = GetParam();
  const std::string problem = name.substr(0, name.find('_'));
};

TEST_P(WrongProgram, IsCaughtAndShrunk) {
  const Outcome outcome =
      run("lilypad stress --seed 1 --time-limit 60 --out case -p " + problem + " -- " + wrong_program(name));
  SCOPED_TRACE(outcome.output);
  ASSERT_EQ(outcome.status, 1);
  const std::string input = read("case.in");
  EXPECT_EQ(has(outcome.output, "\n\n" + input + '\n'), std::count(input.begin(), input.end(), '\n') <= 31);
  EXPECT_TRUE(has(outcome.output, problem + ": wrong answer: "));
  EXPECT_EQ(run("lilypad validate case.in -p " + problem).status, 0);
  EXPECT_EQ(run("lilypad case.in -p " + problem).output, read("case.out"));
  EXPECT_EQ(run(wrong_program(name) + " <case.in | lilypad check case.in - -p " + problem).status, 1);

  const bool only_overflow = name == "silver_count_in_64_bits";
  EXPECT_EQ(outcome.output.rfind("Every other case passed", 0) == 0, only_overflow);
  EXPECT_EQ(has(outcome.output, "judges are known to"), only_overflow);
  if (has(name, "silver_count_in_")) {
    EXPECT_TRUE(has(outcome.output, "right only modulo 2^"));
  } else if (name == "bronze_distances_in_a_byte") {
    EXPECT_EQ(read("case.out"), "256\n");
  } else {
    EXPECT_LE(read("case.in").size(), problem == "silver" || problem == "gold" ? 2U * 64 + 6 : 30U);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, WrongProgram, testing::ValuesIn(shrinkable_programs()));

class WrongAtAnExtreme : public WrongProgram {};

TEST_P(WrongAtAnExtreme, FailsOnlyThere) {
  const Outcome outcome =
      run("lilypad gen --seed 1 --suite set -p " + problem +
          " >list && lilypad test set --time-limit 60 -p " + problem + " -- " + wrong_program(name));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.output, "set/020.in: ok"));
  // The program must not be caught merely by the two cases of `overflow`.
  EXPECT_LT(outcome.output.find(".in: wrong answer"), outcome.output.find("set/099.in")) << outcome.output;
}

INSTANTIATE_TEST_SUITE_P(Each, WrongAtAnExtreme, testing::ValuesIn(needs_a_large_input));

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

TEST_F(Stress, RunsNoInputTwiceAndSaysWhenItRanThemAll) {
  const std::string call = "lilypad stress --time-limit 60 -p 143e ";
  write("logger", "tee -a log | lilypad -p 143e");
  const std::string output = run(call + "-- sh logger").output;
  EXPECT_TRUE(has(last_line(output), "81 cases tried, and none failed. That is every legal input."));
  EXPECT_EQ(run("grep -c . log; sort -u log | grep -c .; rm log").output, "81\n81\n");
  EXPECT_TRUE(has(run(call + "--shape largest --shape ONE-WIDE --skip one-wide -- sh logger").output,
                  "4 cases tried, and none failed. The shapes gave no new ones."));
  EXPECT_EQ(run("sort log").output, "8 8\n8 9\n9 8\n9 9\n");
}

TEST_F(Stress, Passes64BitsWithoutOverflow) {
  EXPECT_EQ(run("lilypad stress --seed 3 --time-limit 60 --skip overflow -- " +
                wrong_program("silver_count_in_64_bits"))
                .status,
            0);
}

TEST_F(Stress, TakesSkipOverflowForEveryProblem) {
  for (const std::string& problem : problem_names()) {
    const std::string options = " --seed 1 --skip overflow -p " + problem;
    EXPECT_EQ(run(("lilypad stress --cases 2 --time-limit 60" + options).append(" -- lilypad -p " + problem))
                  .status,
              0)
        << problem;
    EXPECT_EQ(run("lilypad gen" + options).output, run("lilypad gen --seed 1 -p " + problem).output);
    EXPECT_EQ(run("rm -rf set; lilypad gen --suite set" + options).status, 0) << problem;
  }
  expect_refusal("lilypad gen --shape overflow --skip overflow", 2, "leaves no shape");
}

TEST_F(Stress, GoesFromSmallToLarge) {
  const std::vector<std::pair<std::string, std::string>> sizes{
      {"143c", "$1"}, {"143d", "$1 * $2"}, {"143e", "$1 * $2"}, {"metro", "($1 + 1) * ($2 + 1) + $3 ^ 3"}};
  for (const auto& [problem, size] : sizes) {
    write("logger", "cat >case; echo $(cat case) >>log; lilypad case -p " + problem);
    EXPECT_EQ(
        run("rm -f log; lilypad stress --seed 1 --cases 81 --time-limit 60 -p " + problem + " -- sh logger")
            .status,
        0);
    EXPECT_EQ(run("awk '{ print " + size + " }' log | sort -n -c").status, 0) << problem;
  }
}

TEST_F(Stress, SaysIfTheSmallestMetroCaseRepeatsABlock) {
  write("script", "cat >input; tail -n +3 input | sort | uniq -d | grep . || lilypad -p metro input");
  const std::string call = "lilypad stress -p metro --seed 1 --time-limit 60 --out case -- ";
  EXPECT_TRUE(has(run(call + "sh script").output, "The block (1, 1) is repeated"));
  // This is wrong on any two blocks, and the shape's failures all have a repeated one.
  write("pairs", "cat >input; [ $(sed -n 2p input) -lt 2 ] && lilypad -p metro input");
  const Outcome pairs =
      run("lilypad stress -p metro --seed 1 --shape aligned --time-limit 60 --out case -- sh pairs");
  EXPECT_FALSE(has(pairs.output, "repeated"));
  EXPECT_EQ(run("tail -n +3 case.in | sort -u | grep -c .").output, "2\n");
  EXPECT_FALSE(has(run(call + "false").output, "repeated"));
}

TEST_F(Stress, ShowsATallPond) {
  write("script", "read rows columns; [ $rows -lt 30 ] && { echo $rows $columns; cat; } | lilypad");
  const std::string text = run("lilypad stress --seed 1 --time-limit 60 --out case -- sh script").output;
  EXPECT_TRUE(has(read("case.in"), "30 "));
  EXPECT_TRUE(has(text, read("case.in")));
}

TEST_F(Stress, RepeatsTheCompilerThatWasChosen) {
  write("mine.cpp", knights_source("best += ZERO;"));
  const std::string first =
      run(R"(CC=unused CXX="${CXX:-c++} -DZERO=0" lilypad stress -p 143d --cases 2 --no-sanitize -- mine.cpp)")
          .output;
  const std::string line = first.substr(first.find("Repeat with: ") + 13);
  EXPECT_TRUE(has(line, " -DZERO=0' lilypad stress "));
  EXPECT_FALSE(has(line, "unused"));
  EXPECT_EQ(run(line.substr(0, line.find('\n'))).status, 0);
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
  EXPECT_TRUE(has(outcome.output, "runtime error: exit status 3"));
  EXPECT_EQ(read("case.in"), "10 1\n");
}

TEST_F(Stress, KeepsToOneSymptom) {
  write("script", "read rows columns; [ $rows -lt 10 ] || exit 3; exit 4");
  EXPECT_TRUE(has(run("lilypad stress -p 143d --seed 1 --out case --shape largest -- sh script").output,
                  "exit status 3"));
  EXPECT_EQ(read("case.in"), "10 1\n");
}

TEST_F(Stress, RepeatsEveryOptionAndPrintsNoControlBytes) {
  const std::string options = "--seed 1 --cases 2 --time-limit 60 --memory-limit 999 --files a.txt,b.txt -- ";
  write("script", R"sh([ "$1" = "$(printf '\033[2J%%\233')" ] && lilypad -p 143d a.txt >b.txt)sh");
  const std::string first =
      run("lilypad stress -p 143d " + options + R"sh(sh script "$(printf '\033[2J%%\233')")sh").output;
  EXPECT_TRUE(has(first, options));
  EXPECT_EQ(first.find_first_of("\x1B\x9B"), std::string::npos);
  const std::string line = first.substr(first.find("lilypad stress"));
  EXPECT_EQ(run(line.substr(0, line.find('\n'))).status, 0);
}

TEST_F(Stress, ClaimsThatJudgesAcceptOnlyACountThatWrapped) {
  const std::string call = "lilypad stress --seed 1 --shape overflow --time-limit 60 -- ";
  const std::string wrapped = run(call + wrong_program("silver_count_in_64_bits")).output;
  EXPECT_TRUE(has(wrapped, "judges are known to"));
  EXPECT_EQ(wrapped.find("--skip overflow"), wrapped.rfind("--skip overflow"));
  const std::string narrow = run(call + wrong_program("silver_count_in_32_bits")).output;
  EXPECT_FALSE(has(narrow, "judges are known to"));
  EXPECT_TRUE(has(narrow, "--skip overflow"));
}

TEST_F(Stress, ReportsAHang) {
  const Outcome outcome = run("lilypad stress -p 143d --seed 1 --time-limit 0.02 --out case -- sleep 1000");
  EXPECT_TRUE(has(outcome.output, "time limit exceeded: still running after 0.02 s"));
  EXPECT_EQ(read("case.in"), "1 1\n");
}

TEST_F(Stress, GivesRivalRunsTheirOwnFiles) {
  run("for run in 1 2 3 4 5 6 7 8 9 10 11 12; do lilypad stress -p 143e --cases 1 --shape every -- false & "
      "done; wait");
  EXPECT_EQ(run("ls | grep -c '^failure-.*in$'").output, "12\n");
}

TEST_F(Stress, SaysWhatItSavedWhenInterrupted) {
  std::signal(SIGINT, SIG_DFL);
  const Outcome outcome =
      run("lilypad stress -p 143d --seed 7 --shape largest -- sh -c 'mkdir once || kill -INT $PPID'");
  EXPECT_EQ(outcome.status, 128 + SIGINT);
  EXPECT_TRUE(has(outcome.errors, "Interrupted. Saved as failure-1.in"));
  EXPECT_TRUE(has(outcome.errors, "--seed 7"));
  EXPECT_EQ(run("lilypad -p 143d failure-1.in").output, read("failure-1.out"));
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
  expect_refusal("lilypad stress -p gold --shape overflow -- true", 2, "unknown shape");
  write("a.out", "#!/bin/sh\n");
  expect_refusal("chmod +x a.out; lilypad stress --out a -- ./a.out", 2, "would overwrite a.out");
  expect_refusal("PATH=.:$PATH lilypad stress --out ./a -- sh a.out", 2, "would overwrite ./a.out");
  EXPECT_EQ(read("a.out"), "#!/bin/sh\n");
  expect_refusal("lilypad stress --shape line --skip line -- true", 2, "leaves no shape");
  expect_refusal("lilypad stress -- ./gone", 1, "cannot start");
}

}  // namespace
}  // namespace lilypad::test
