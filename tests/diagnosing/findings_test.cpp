#include "diagnosing/findings.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "checking/check_log.hpp"
#include "diagnosing/compiler_warnings.hpp"
#include "diagnosing/report.hpp"
#include "model/judgement.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program_options.hpp"

namespace lilypad::test {
namespace {

TEST(Findings, AreWordedWithWhatIsCertainFirst) {
  app::CaseResult failure{{"", {}, "1\n"}, {}, {app::Verdict::runtime_error, ""}};
  failure.run.process.status = 1;
  failure.run.errors = "\tat Main.main\r\n";
  app::Findings findings;
  findings.unset_warnings = {{"'b' may be unset", {}}};
  findings.source = {"a.cpp", "int a[1];\n\ta[1] = 0; // \x1B\n"};
  findings.causes = {{app::DiagnosticKind::outside_array, "global-buffer-overflow", {2, 0}}};
  findings.ignored_input = true;
  findings.files = app::FileNames{"a.in", "a.out"};
  EXPECT_EQ(app::findings_text(app::default_problem(), failure, findings),
            "  standard error:\n        at Main.main\n"
            "  It did not read standard input, which holds the case.\n"
            "  It reads a.in and writes a.out; add --files a\n"
            "  Checked build: memory outside an array is used (global-buffer-overflow)\n"
            "    a.cpp:2: a[1] = 0; // \\x1B\n"
            "  The compiler warns: 'b' may be unset\n");
}

TEST(Findings, ShowASourceLineOnlyIfTheFileHasIt) {
  const std::vector<std::pair<std::size_t, std::string>> table{
      {0, ""}, {1, "    a.cpp:1: first\n"}, {2, "    a.cpp:2: last\n"}, {3, ""}};
  for (const auto& [line, shown] : table) {
    app::CaseResult crash;
    crash.run.process.status = 1;
    app::Findings findings;
    findings.causes = {{app::DiagnosticKind::double_free, "", {line, 0}}};
    findings.source = {"a.cpp", "first\nlast"};
    EXPECT_EQ(app::findings_text(app::default_problem(), crash, findings),
              "  Checked build: memory is freed twice\n" + shown);
  }
}

using Found = app::DiagnosticKind;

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

TEST(Warnings, OfUnsetVariablesPreferTheCertainOnes) {
  const std::string doubtful = "e.cpp:2:1: warning: 'b' may be used uninitialized [-Wmaybe-uninitialized]\n";
  const std::string certain = "e.cpp:5:1: warning: 'a' is used uninitialized [-Wuninitialized]\n";
  for (const auto& [text, line] : {std::tuple{doubtful, 2U}, {doubtful + certain, 5U}}) {
    const auto found =
        app::unset_variable_warnings("e.cpp:1:1: warning: unused [-Wunused]\n" + text, {"e.cpp", ""});
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].place.line, line);
  }
}

}  // namespace
}  // namespace lilypad::test
