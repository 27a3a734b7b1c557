#include "diagnosing/check_outcome.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include "building/checked_build.hpp"
#include "diagnosing/diagnostics.hpp"
#include "model/judgement.hpp"
#include "system/system.hpp"

namespace lilypad::test {
namespace {

using Checked = app::CheckOutcome::Kind;
using Found = app::DiagnosticKind;

/// '.' is right, 'o' is right with an overflow, 'F' and 'G' are right with different faults, 'a' and 'b' are
/// wrong outputs, '3' exits with 3, 'S' is too slow, and 'X' crashes before main().
app::CheckedRun scripted_run(char code) {
  app::CheckedRun checked{{}, app::Verdict::ok, {code != 'X', {}}};
  if (code == 'o') checked.log.diagnostics = {{Found::overflow_in_32_bits}};
  if (code == 'F' || code == 'G')
    checked.log.diagnostics = {{code == 'F' ? Found::array_index : Found::trap}};
  if (code == 'a' || code == 'b') {
    checked.verdict = app::Verdict::wrong_answer;
    checked.run.output = code;
  }
  if (code == '3' || code == 'X') {
    checked.verdict = app::Verdict::runtime_error;
    checked.run.process.status = 3;
  }
  if (code == 'S') {
    checked.verdict = app::Verdict::time_limit_exceeded;
    checked.run.process.kind = app::ProcessResult::Kind::killed;
  }
  return checked;
}

TEST(CheckOutcome, RestsOnWhatEachFillsRunsDid) {
  // Each script gives the runs with one fill, and starts again at its end.
  const std::vector<std::tuple<std::string, std::string, std::string, Checked>> table{
      // The fills are zero, one and negative.
      {".", ".", ".", Checked::passed},
      {"o", "o", "o", Checked::passed},
      {"F", "F", "F", Checked::failed},
      {".", ".", "F", Checked::failed},
      {".", "F..", ".", Checked::fault_did_not_repeat},
      {".", "F..", "G..", Checked::fault_did_not_repeat},
      {"a", "a", "a", Checked::wrong_output},
      {"3", "3", "3", Checked::ended_badly},
      {".", "S", "S", Checked::too_slow},
      {"X", "X", "X", Checked::did_not_start},
      {".", "X", "X", Checked::did_not_start},
      {"X", "a", "a", Checked::wrong_output},
      {"S", "a", "a", Checked::wrong_output},
      {".", "a", ".", Checked::failed},
      {".", ".", "3", Checked::failed},
      {"a", "a", "b", Checked::failed},
      {".", "aaaaaaab", "ab", Checked::wrong_output},
      {"...a", "a", "a", Checked::wrong_output}};
  for (const auto& [zero, one, negative, expected] : table) {
    const std::map<app::Fill, std::string> scripts{
        {app::Fill::zero, zero}, {app::Fill::one, one}, {app::Fill::negative, negative}};
    std::map<app::Fill, std::size_t> runs;
    const auto run = [&](app::Fill fill) {
      return scripted_run(scripts.at(fill)[runs[fill]++ % scripts.at(fill).size()]);
    };
    const app::CheckOutcome outcome = app::check_case([&](app::Fill first, app::Fill second) {
      return std::array{run(first), run(second)};
    });
    EXPECT_EQ(outcome.kind, expected) << zero << ' ' << one << ' ' << negative;
    EXPECT_EQ(outcome.fault.has_value(), expected == Checked::failed);
  }
}

TEST(CheckOutcome, TakesNeitherChanceNorOrderForAnUnsetVariable) {
  EXPECT_FALSE(app::depends_on_unset_memory([](app::Fill, app::Fill) {
    return std::array{scripted_run('a'), scripted_run('.')};
  }));
  std::mt19937 engine(1);
  const auto toss = [&] { return scripted_run(engine() % 2 == 0 ? 'a' : '.'); };
  for (int trial = 0; trial < 1000; ++trial)
    ASSERT_FALSE(app::depends_on_unset_memory([&](app::Fill, app::Fill) {
      return std::array{toss(), toss()};
    })) << trial;
}

std::vector<Found> kinds_of_causes(const std::vector<Found>& kinds, const app::Judgement& failure) {
  std::vector<app::Diagnostic> diagnostics;
  diagnostics.reserve(kinds.size());
  for (const Found kind : kinds) diagnostics.push_back({kind});
  std::vector<Found> causes;
  for (const app::Diagnostic& cause : app::likely_causes(diagnostics, failure)) causes.push_back(cause.kind);
  return causes;
}

TEST(LikelyCauses, IncludeAnOverflowOnlyForAValueFarOff) {
  const std::vector<std::tuple<Found, double, bool, bool>> table{
      // The columns are the kind, the difference, whether the output is negative, and whether it is a cause.
      {Found::overflow_in_32_bits, std::ldexp(1, 24) - 1, false, false},
      {Found::overflow_in_32_bits, std::ldexp(1, 24), false, true},
      {Found::overflow_in_32_bits, -std::ldexp(1, 24), false, true},
      {Found::overflow_in_32_bits, -9, true, true},
      {Found::overflow_in_64_bits, std::ldexp(1, 55), true, false},
      {Found::overflow_in_64_bits, std::ldexp(1, 56), false, true},
      {Found::division_by_zero, std::ldexp(1, 60), true, false},
      {Found::invalid_bool, std::ldexp(1, 60), true, false}};
  for (const auto& [kind, difference, is_negative, is_cause] : table) {
    const app::Judgement failure{
        app::Verdict::wrong_answer, "", app::Mismatch::value, "", difference, is_negative};
    EXPECT_EQ(kinds_of_causes({kind}, failure).size(), is_cause ? 1U : 0U) << difference;
  }
}

TEST(LikelyCauses, KeepAnOverrunBeforeTheDivisionThatFollowedIt) {
  const app::Judgement crash{app::Verdict::runtime_error, ""};
  EXPECT_EQ(kinds_of_causes({Found::overflow_in_32_bits, Found::array_index, Found::trap,
                             Found::division_by_zero, Found::trap},
                            crash),
            (std::vector{Found::array_index, Found::division_by_zero}));
}

}  // namespace
}  // namespace lilypad::test
