#include "sanitizing/sanitizer_outcome.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include "model/judgement.hpp"
#include "sanitizing/checked_build.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "system/process.hpp"

namespace lilypad::test {
namespace {

using Checked = app::SanitizerOutcome::Kind;
using Found = app::DiagnosticKind;

/// '.' is right, 'o' is right with an overflow, 'F' and 'G' are right with different faults, 'a' and 'b' are
/// wrong outputs, '3' exits with 3, 'S' is too slow, and 'B' is right but loads an unset bool.
app::SanitizerOutcome scripted_run(char code) {
  app::SanitizerOutcome checked{};
  if (code == 'B') checked.log.diagnostics = {{Found::invalid_bool}};
  if (code == 'o') checked.log.diagnostics = {{Found::overflow}};
  if (code == 'F' || code == 'G')
    checked.log.diagnostics = {{code == 'F' ? Found::array_index : Found::trap}};
  if (code == 'a' || code == 'b') {
    checked.verdict = app::Verdict::wrong_answer;
    checked.run.output = code;
  }
  if (code == '3') {
    checked.verdict = app::Verdict::runtime_error;
    checked.run.process.status = 3;
  }
  if (code == 'S') {
    checked.verdict = app::Verdict::time_limit_exceeded;
    checked.run.process.kind = app::ProcessResult::Kind::killed;
  }
  return app::outcome_of(checked.run, checked.verdict, checked.log);
}

app::SanitizerOutcome outcome_of_runs(const app::RunTwice& run_twice) {
  const app::SanitizerOutcome outcome =
      app::outcome_of_two(run_twice(app::Fill::pattern, app::Fill::pattern));
  return app::with_proof_of_unset_variable(outcome, app::Fill::pattern, run_twice);
}

TEST(SanitizerOutcome, RestsOnWhatEachFillsRunsDid) {
  // Each script gives the runs with one fill, and starts again at its end. An empty one must not be run.
  const std::vector<std::tuple<std::string, std::string, std::string, Checked>> table{
      // The fills are the pattern, zero and true bools.
      {".", "", "", Checked::passed},
      {"o", "", "", Checked::passed},
      {"F", "", "", Checked::fault},
      {".F", "", "", Checked::fault_seen_once},
      {"FG", "", "", Checked::fault_seen_once},
      {"S", "", "", Checked::too_slow},
      {"a", "a", "", Checked::wrong_output},
      {"3", "3", "", Checked::ended_badly},
      {"a", "S", "", Checked::wrong_output},
      {"a", ".", "", Checked::fault},
      {"3", ".", "", Checked::fault},
      {"a", "b", "", Checked::fault},
      {"aaaaaaaaab", ".", "", Checked::wrong_output},
      {"a", ".......a", "", Checked::wrong_output},
      {"B", ".", ".", Checked::unset_bool},
      {"B", ".", "a", Checked::fault}};
  for (const auto& [pattern, zero, true_bools, expected] : table) {
    const std::map<app::Fill, std::string> scripts{
        {app::Fill::pattern, pattern}, {app::Fill::zero, zero}, {app::Fill::true_bools, true_bools}};
    std::map<app::Fill, std::size_t> runs;
    const auto run = [&](app::Fill fill) {
      const std::string& script = scripts.at(fill);
      return scripted_run(script.at(runs[fill]++ % std::max<std::size_t>(1, script.size())));
    };
    const app::SanitizerOutcome outcome = outcome_of_runs([&](app::Fill first, app::Fill second) {
      return std::array{run(first), run(second)};
    });
    EXPECT_EQ(outcome.kind, expected) << pattern << ' ' << zero << ' ' << true_bools;
  }
}

TEST(SanitizerOutcome, TakesNeitherChanceNorOrderForAnUnsetVariable) {
  EXPECT_EQ(outcome_of_runs([](app::Fill, app::Fill) {
              return std::array{scripted_run('a'), scripted_run('.')};
            }).kind,
            Checked::wrong_output);
  std::mt19937 engine(1);
  const auto toss = [&] { return scripted_run(engine() % 2 == 0 ? 'a' : '.'); };
  for (int trial = 0; trial < 1000; ++trial)
    ASSERT_NE(outcome_of_runs([&](app::Fill, app::Fill) {
                return std::array{toss(), toss()};
              }).kind,
              Checked::fault)
        << trial;
}

TEST(SanitizerOutcome, GivesOneFaultOneSymptomWhateverItsIndex) {
  const auto symptom = [](const app::Diagnostic& fault) {
    return app::SanitizerOutcome{Checked::fault, {{fault}}}.judgement().fault;
  };
  const auto first = symptom({Found::array_index, "index 9", 3});
  EXPECT_EQ(first, symptom({Found::array_index, "index 12", 3}));
  EXPECT_NE(first, symptom({Found::array_index, "index 9", 4}));
  EXPECT_NE(first, symptom({Found::missing_return, "index 9", 3}));
}

}  // namespace
}  // namespace lilypad::test
