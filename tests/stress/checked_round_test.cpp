#include "stress/checked_round.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "model/problem.hpp"
#include "model/shape.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "stress/stress_report.hpp"
#include "system/process.hpp"

namespace lilypad::test {
namespace {

/// A case's text is the outcome that it gets: '.' passes, 'F' fails, 'S' is too slow, and '3' exits with 3.
app::SanitizerOutcome scripted_outcome(const app::Case& test) {
  using Kind = app::SanitizerOutcome::Kind;
  app::SanitizerOutcome outcome{Kind::passed};
  if (test.text == "F") outcome = {Kind::fault, {{{app::DiagnosticKind::trap}}}};
  if (test.text == "S") {
    outcome.kind = Kind::too_slow;
    outcome.run.process.kind = app::ProcessResult::Kind::killed;
  }
  if (test.text == "3") {
    outcome.kind = Kind::ended_badly;
    outcome.run.process.status = 3;
  }
  return outcome;
}

void add_cases(app::CheckedRound& round, const std::string& script, const app::Shape& shape = {}) {
  for (const char outcome : script) round.add({shape, {{outcome}, {}}});
}

/// Returns the number of the case that fails, or else 0.
int run_round(app::CheckedRound& round) {
  const auto failure = round.run(scripted_outcome);
  return failure ? failure->case_number : 0;
}

TEST(CheckedRound, EndsAtAFailureOrAfterThreeTimeOuts) {
  const std::vector<std::tuple<std::string, int>> table{{"", 0},
                                                        {"F", 1},
                                                        {".F", 2},
                                                        {"FF", 1},
                                                        {"..F", 3},
                                                        {"SS.F", 4},
                                                        {"SS.SF", 0},
                                                        {"3333F", 5},
                                                        {std::string(20, '.') + "FF", 21},
                                                        {std::string(20, '.') + "SS.SF", 0},
                                                        {std::string(22, '.') + 'F', 23},
                                                        {std::string(99, '.') + 'F', 100},
                                                        {std::string(100, '.') + 'F', 0}};
  for (const auto& [script, failing] : table) {
    app::CheckedRound round;
    add_cases(round, script);
    EXPECT_EQ(run_round(round), failing) << script;
  }
}

TEST(CheckedRound, CountsEveryCaseOnce) {
  app::CheckedRound round;
  add_cases(round, "..3");
  run_round(round);
  EXPECT_EQ(
      checked_round_text(round.outcomes()),
      "A checked build passed 2 of them; 1 could not be checked, as that build ended with exit status 3.");
  add_cases(round, "S.SS..");
  run_round(round);
  EXPECT_EQ(checked_round_text(round.outcomes()),
            "A checked build passed 3 of them; 1 could not be checked, as that build ended with exit status "
            "3; 5 could "
            "not be checked, as that build was too slow.");
}

TEST(CheckedRound, IsDueOnceBeforeTheShapesThatRunLast) {
  app::Shape last{};
  last.runs_last_unshrunk = true;
  app::CheckedRound round;
  EXPECT_FALSE(round.is_due_before(last));
  add_cases(round, "..");
  EXPECT_FALSE(round.is_due_before({}));
  EXPECT_TRUE(round.is_due_before(last));
  run_round(round);
  EXPECT_FALSE(round.is_due_before(last));
  add_cases(round, ".", last);
  EXPECT_FALSE(round.is_due_before(last));
}

}  // namespace
}  // namespace lilypad::test
