#include "diagnosing/findings.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "diagnosing/compiler_warnings.hpp"
#include "diagnosing/report.hpp"
#include "judging/compare.hpp"
#include "model/judgement.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program_options.hpp"
#include "sanitizing/sanitizer_log.hpp"

namespace lilypad::test {
namespace {

TEST(Findings, AreWordedWithWhatIsCertainFirst) {
  app::CaseResult failure{{"", {}, "1\n"}, {}, {app::Verdict::runtime_error, ""}};
  failure.run.process.status = 1;
  failure.run.errors = "\tat Main.main\r\n";
  app::Findings findings;
  findings.unset_warnings = {{app::DiagnosticKind::compiler_warning, "'b' may be unset"}};
  findings.source = {"a.cpp", "int a[1];\n\ta[1] = 0; // \x1B\n"};
  findings.causes = {{app::DiagnosticKind::outside_array, "global-buffer-overflow", 2}};
  findings.ignored_input = true;
  findings.input_and_output = {{app::FileNames{"a.in", "a.out"}}};
  EXPECT_EQ(app::findings_text(app::default_problem(), failure, findings),
            "  expected:   found: nothing\n  1\n"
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
    findings.causes = {{app::DiagnosticKind::memory_misuse, "", line}};
    findings.source = {"a.cpp", "first\nlast"};
    EXPECT_EQ(app::findings_text(app::default_problem(), crash, findings),
              "  expected:   found: nothing\n  Checked build: a pointer or a size is invalid\n" + shown);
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

TEST(LikelyCauses, IncludeAnOverflowOnlyForAValueThatLooksWrapped) {
  const std::vector<std::pair<std::string, bool>> table{
      {"4770064 8000000008", false},    {"4770064 7", false},
      {"4770064 3705032713", true},     {"4770064 -589934583", true},
      {"-2147483648 8000000009", true}, {"-1", false}};
  for (const auto& [output, is_cause] : table) {
    const app::Judgement failure = app::compare(*app::find_problem("143c"), {}, output, "4770064 8000000009");
    EXPECT_EQ(kinds_of_causes({Found::invalid_bool, Found::division_by_zero, Found::overflow}, failure),
              is_cause ? std::vector{Found::overflow} : std::vector<Found>())
        << output;
  }
}

TEST(LikelyCauses, KeepAnOverrunBeforeTheDivisionThatFollowedIt) {
  const app::Judgement crash{app::Verdict::runtime_error, ""};
  EXPECT_EQ(
      kinds_of_causes(
          {Found::overflow, Found::array_index, Found::trap, Found::division_by_zero, Found::trap}, crash),
      (std::vector{Found::array_index, Found::division_by_zero}));
}

TEST(Warnings, OfUnsetVariablesPreferTheCertainOnes) {
  const std::string doubtful = "e.cpp:2:1: warning: 'b' may be used uninitialized [-Wmaybe-uninitialized]\n";
  const std::string certain = "e.cpp:5:1: warning: 'a' is used uninitialized [-Wuninitialized]\n";
  for (const auto& [text, line] : {std::tuple{doubtful, 2U}, {doubtful + certain, 5U}}) {
    const auto found =
        app::unset_variable_warnings("e.cpp:1:1: warning: unused [-Wunused]\n" + text, {"e.cpp", ""});
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].line, line);
  }
}

}  // namespace
}  // namespace lilypad::test
