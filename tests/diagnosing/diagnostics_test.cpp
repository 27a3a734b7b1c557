#include "diagnosing/diagnostics.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace lilypad::test {
namespace {

using Reported = app::DiagnosticKind;

std::string index_report(std::size_t line, std::size_t column, int index = 9) {
  return "undefined: out-of-bounds-index: Index " + std::to_string(index) +
         " out of bounds for type 'int [9]'\n" + "e.cpp:" + std::to_string(line) + ':' +
         std::to_string(column) + "\n    #0 0x1 (checked.exe+0x1)\n\n";
}

app::CheckLog log_of(const std::string& text) { return app::parse_check_log(text, {"e.cpp", ""}); }

TEST(CheckLog, GivesEachReportAKind) {
  const std::string asan = "==7==ERROR: AddressSanitizer: ";
  const std::vector<std::pair<std::string, std::optional<Reported>>> table{
      {index_report(1, 1), Reported::array_index},
      {"undefined: missing-return: Execution reached the end", Reported::missing_return},
      {"undefined: integer-divide-by-zero: Division by zero", Reported::division_by_zero},
      {"undefined: invalid-bool-load: Load of value 254", Reported::invalid_bool},
      {"undefined: signed-integer-overflow: 2 * 9 cannot be represented in type 'int'",
       Reported::overflow_in_32_bits},
      {"undefined: invalid-shift-base: 1 << 63 cannot be represented in type 'long long'",
       Reported::overflow_in_64_bits},
      {"assertion: __n < this->size()", Reported::container_index},
      {"assertion: vector[] index out of bounds", Reported::container_index},
      {"assertion: !this->empty()", Reported::empty_container},
      {"assertion: __lo <= __hi", Reported::library_misuse},
      {asan + "global-buffer-overflow on address 0x1", Reported::outside_array},
      {asan + "heap-use-after-free on address 0x1", Reported::ended_lifetime},
      {asan + "SEGV on unknown address 0x0", Reported::invalid_address},
      {asan + "stack-overflow on address 0x1", std::nullopt},
      {asan + "allocator is out of memory", std::nullopt}};
  for (const auto& [report, kind] : table) {
    const std::vector<app::Diagnostic> found = log_of("started\n" + report + '\n').diagnostics;
    EXPECT_EQ(found.empty() ? std::nullopt : std::optional(found[0].kind), kind) << report;
  }
}

TEST(CheckLog, TakesNoCrashBeforeMainForAFault) {
  const app::CheckLog crash = log_of("==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n");
  EXPECT_FALSE(crash.reached_main);
  EXPECT_FALSE(crash.first_fault());
  EXPECT_TRUE(log_of(index_report(1, 1)).first_fault());
}

TEST(CheckLog, FindsEachReportsOwnLine) {
  const app::CheckLog log = log_of(
      "assertion: a\n    #0 f asan_new_delete.cpp:7\n    #1 main /home/e.cpp:12\n    #2 e.cpp:3\n\n"
      "assertion: b\n    #0 0x1\n\nallocated here:\n    #0 e.cpp:5\n" +
      index_report(4, 2));
  ASSERT_EQ(log.diagnostics.size(), 3U);
  EXPECT_EQ(log.diagnostics[0].place.line, 12U);
  EXPECT_EQ(log.diagnostics[1].place.line, 0U);
  EXPECT_EQ(log.diagnostics[2].place.line, 4U);
  EXPECT_EQ(log.diagnostics[2].place.column, 2U);
}

TEST(CheckLog, GivesOneFaultOneSymptomWhateverItsIndex) {
  const app::Diagnostic fault = log_of(index_report(3, 1)).first_fault().value();
  EXPECT_TRUE(fault.has_symptom_of(log_of(index_report(3, 1, 12)).first_fault().value()));
  EXPECT_FALSE(fault.has_symptom_of(log_of(index_report(4, 1)).first_fault().value()));
  EXPECT_FALSE(fault.has_symptom_of({Reported::missing_return, "", fault.place}));
}

TEST(CheckLog, ExcusesOnlyTheRangeOfACallOfFill) {
  // The index is at the '@'.
  const std::vector<std::pair<std::string, bool>> table{{"fill(&a[0][0], &a[@][0], 0);", true},
                                                        {"std::fill (a[0] + f(1, 2),\n  a[0] + @, 0);", true},
                                                        {"int k = 1'0; fill(a[0] + @, b, 0);", true},
                                                        {"floodfill(&a[0][0], &a[@][0], 0);", false},
                                                        {"fill_all(&a[0][0], &a[@][0], 0);", false},
                                                        {"fill(a, b, c[@]);", false},
                                                        {"fill(a, b, 0); c[@] = 1;", false},
                                                        {"c[@] = 1; fill(a, b, 0);", false},
                                                        {"fill(x + step[@], y);", false},
                                                        {"/* fill( */ f(a, c[@], 0), g;", false},
                                                        {"// fill(\nc[@] = 1, d = 1, e = 1;", false},
                                                        {"f(\"fill(\", c[@], 0, 0);", false}};
  for (const auto& [text, is_excused] : table) {
    const std::size_t line_start = text.find('\n') + 1;
    const std::string report = index_report(line_start == 0 ? 1 : 2, text.find('@') + 1 - line_start);
    EXPECT_EQ(app::parse_check_log(report, {"e.cpp", text}).diagnostics.empty(), is_excused) << text;
  }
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
