/// The verdict on a run, and which of several runs is the worst.
#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "helpers/shell.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/rerun_budget.hpp"
#include "running/resource_use.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

using app::Verdict;

/// Judges a run of Silver's smallest pond under a limit of 8 MiB. Each letter is something that the run did.
app::CaseResult judged(const std::string& events, const std::string& output = "0\n1\n1\n") {
  const app::Problem& problem = app::default_problem();
  app::CaseResult result{{"", problem.read(app::text_source("2 3 3 0 0 0 0 4")).input, "0\n1\n1\n"}, {}, {}};
  app::ProcessResult& process = result.run.process;
  result.run.output = output;
  result.run.exceeded_output_limit = app::contains(events, "O");
  process.peak_memory = 8 * app::mebibyte + (app::contains(events, "M") ? 1 : 0);
  process.peak_memory_is_upper_bound = app::contains(events, "U");
  if (app::contains(events, "3")) process.status = 3;
  if (app::contains(events, "4")) process.status = 4;
  if (app::contains(events, "C")) process.kind = app::ProcessResult::Kind::crashed;
  if (app::contains(events, "K")) process.kind = app::ProcessResult::Kind::killed;
  result.judgement = app::judge_run(result, {{}, app::Seconds(1), 8}, problem);
  return result;
}

TEST(Verdicts, PutALimitBeforeWhatItMayHaveCaused) {
  const std::vector<std::pair<std::string, Verdict>> table{{"OMK", Verdict::output_limit_exceeded},
                                                           {"MK", Verdict::memory_limit_exceeded},
                                                           {"MC", Verdict::memory_limit_exceeded},
                                                           {"MUK", Verdict::time_limit_exceeded},
                                                           {"K3", Verdict::time_limit_exceeded},
                                                           {"C", Verdict::runtime_error},
                                                           {"3", Verdict::runtime_error},
                                                           {"MU", Verdict::wrong_answer},
                                                           {"", Verdict::wrong_answer}};
  for (const auto& [events, verdict] : table)
    EXPECT_EQ(judged(events, "-1").judgement.verdict, verdict) << events;
  EXPECT_EQ(judged("").judgement.verdict, Verdict::ok);
}

TEST(Symptoms, AreTheWayOfEndingOrTheValueThatIsWrong) {
  EXPECT_TRUE(app::have_same_symptom(judged("3"), judged("3", "")));
  EXPECT_FALSE(app::have_same_symptom(judged("3"), judged("4")));
  EXPECT_FALSE(app::have_same_symptom(judged("3"), judged("C3")));
  EXPECT_TRUE(app::have_same_symptom(judged("M3"), judged("MK")));
  const std::vector<std::tuple<std::string, std::string, bool>> table{{"0\n2\n1", "0\n7\n5", true},
                                                                      {"0\n2\n1", "1\n1\n1", false},
                                                                      {"0\n1\n2", "0\n1\n4294967297", false},
                                                                      {"0\n2\n1", "-1", false},
                                                                      {"0", "x", true},
                                                                      {"0", "-1", false}};
  for (const auto& [one, other, is_same] : table)
    EXPECT_EQ(app::have_same_symptom(judged("", one), judged("", other)), is_same) << one << " and " << other;
}

app::Measurement measured(const char* name, const char* problem, double seconds, std::size_t mebibytes) {
  app::Measurement run{name, app::find_problem(problem), {}};
  run.process.time = app::Seconds(seconds);
  run.process.peak_memory = mebibytes * app::mebibyte;
  return run;
}

TEST(RerunBudget, SharesOutLessThanTwiceTheLimit) {
  app::RerunBudget budget(app::Seconds(2));
  app::ProcessResult process;
  app::Seconds total{};
  for (; !budget.is_spent(); budget.charge(process)) total += process.time = budget.cut(app::Seconds(1.5));
  EXPECT_GT(total.count(), 3);
  EXPECT_LT(total.count(), 4);
}

TEST(ResourceUse, KeepsTheWorstRunsAndSetsThemAgainstTheJudgesLimits) {
  app::ResourceUse use{std::nullopt};
  use.add(measured("slow", "metro", 0.5, 9));
  use.add(measured("large", "metro", 0.1, 64));
  EXPECT_EQ(resource_use_text(use), "Slowest time: 500 ms, on slow\nLargest memory: 64 MiB, on large\n");
  use.add(measured("both", "metro", 0.6, 65));
  for (const char* limit : {"limit of 0.5 s (Timus)", "limit of 64 MB (Timus)"})
    EXPECT_TRUE(has(resource_use_text(use), limit));
  use.of_all->largest.process.peak_memory_is_upper_bound = true;
  EXPECT_FALSE(has(resource_use_text(use), "64 MB"));
}

TEST(ResourceUse, NamesTheWorstRunAndAnyOtherProblemsThatIsPastItsOwnLimit) {
  // Metro allows 0.5 s and 64 MiB, 143d allows 2 s and 256 MiB, and steps has no limits. A ! marks a run that
  // is said to be past its limit.
  const std::vector<std::tuple<app::Measurement, app::Measurement, std::string>> table{
      {measured("a", "143d", 1, 9), measured("b", "143d", 1.5, 10), "b"},
      {measured("a", "143d", 1.5, 10), measured("b", "143d", 1, 9), "a"},
      {measured("a", "143d", 1, 9), measured("b", "143d", 1, 9), "a"},
      {measured("a", "143d", 1.5, 200), measured("b", "metro", 0.6, 65), "ab!"},
      {measured("a", "143d", 1.5, 200), measured("b", "metro", 0.5, 64), "a"},
      {measured("a", "metro", 0.6, 65), measured("b", "steps", 9, 999), "ba!"},
      {measured("a", "metro", 0.6, 65), measured("b", "143d", 3, 300), "b!a!"},
      {measured("a", "metro", 0.6, 65), measured("b", "metro", 0.7, 66), "b!"}};
  for (const auto& [first, second, expected] : table) {
    app::ResourceUse use{std::nullopt};
    use.add(first);
    use.add(second);
    const std::string text = resource_use_text(use);
    std::string named;
    for (std::size_t place = 0; place < text.size(); ++place) {
      if (text.compare(place, 5, ", on ") == 0) named += text[place + 5];
      if (text.compare(place, 4, "past") == 0) named += '!';
    }
    EXPECT_EQ(named, expected + expected) << text;
  }
}

TEST(ResourceUse, NamesTheCasesWhoseMemoryItCouldNotCheck) {
  app::ResourceUse use{8};
  for (app::Measurement run : {measured("below", "metro", 0, 8), measured("above", "metro", 0, 99)}) {
    use.add(run);
    run.process.peak_memory_is_upper_bound = true;
    run.case_name += "-hidden";
    use.add(run);
  }
  EXPECT_TRUE(has(resource_use_text(use), "\n  not checked: above-hidden\n"));
}

}  // namespace
}  // namespace lilypad::test
