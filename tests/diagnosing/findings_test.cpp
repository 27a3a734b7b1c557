#include "diagnosing/findings.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "diagnosing/diagnostics.hpp"
#include "diagnosing/report.hpp"
#include "model/judgement.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program_options.hpp"
#include "system/system.hpp"

namespace lilypad::test {
namespace {

TEST(Findings, HintAtWaitingOnlyWithLittleCpuTimeThatIsFullyKnown) {
  const std::vector<std::tuple<double, bool, bool>> table{
      {0.9, true, true}, {1, true, false}, {0.1, false, false}};
  for (const auto& [cpu_seconds, covers_children, is_waiting] : table) {
    app::CaseResult slow{{"1 1\n", {}}, "1\n", {}, {app::Verdict::time_limit_exceeded, ""}};
    slow.run.process.time = app::Seconds(2);
    slow.run.process.cpu_time = app::Seconds(cpu_seconds);
    slow.run.process.cpu_time_covers_children = covers_children;
    EXPECT_EQ(
        app::examine({}, *app::find_problem("143d"), slow, nullptr).hints == std::vector{app::Hint::waiting},
        is_waiting)
        << cpu_seconds;
  }
}

TEST(Findings, AreWordedWithTheMostTellingLast) {
  app::CaseResult failure{{}, "1\n", {}, {app::Verdict::runtime_error, ""}};
  failure.run.process.status = 1;
  failure.run.errors = "\tat Main.main\r\n";
  app::Findings findings;
  findings.hints = {app::Hint::waiting};
  findings.source = {"a.cpp", "int a[1];\n\ta[1] = 0; // \x1B\n"};
  findings.causes = {{app::DiagnosticKind::outside_array, "global-buffer-overflow", {2, 0}}};
  findings.ignored_input = true;
  findings.files = app::FileNames{"a.in", "a.out"};
  EXPECT_EQ(app::describe(app::default_problem(), failure, findings),
            "  standard error:\n        at Main.main\n"
            "  Checked build: memory outside an array is used (global-buffer-overflow)\n"
            "    a.cpp:2: a[1] = 0; // \\x1B\n"
            "  It used little CPU time: it may be waiting, or the machine may be busy.\n"
            "  It did not read standard input, which holds the case.\n"
            "  It reads a.in and writes a.out; add --files a\n");
}

TEST(Findings, ShowASourceLineOnlyIfTheFileHasIt) {
  const std::vector<std::pair<std::size_t, std::string>> table{
      {0, ""}, {1, "    a.cpp:1: first\n"}, {2, "    a.cpp:2: last\n"}, {3, ""}};
  for (const auto& [line, shown] : table) {
    EXPECT_EQ(app::describe({{app::DiagnosticKind::double_free, "", {line, 0}}}, {"a.cpp", "first\nlast"}),
              "  Checked build: memory is freed twice\n" + shown);
  }
}

}  // namespace
}  // namespace lilypad::test
